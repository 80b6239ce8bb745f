import type { Exchange } from '../../domain/dice-duel/duel';
import type { QuestEvent } from '../../domain/dice-duel/quest/events';

declare module '../round/play-events' {
  interface RulesEvents {
    'dice-duel': Exchange;
    quest: QuestEvent;
  }
}
