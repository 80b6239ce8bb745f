import type { PacmanEvent } from '../../domain/pacman/events';

declare module '../round/play-events' {
  interface RulesEvents {
    pacman: PacmanEvent;
  }
}
