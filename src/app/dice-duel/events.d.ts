import type { Exchange } from '../../domain/dice-duel/duel';

declare module '../round/play-events' {
  interface RulesEvents {
    'dice-duel': Exchange;
  }
}
