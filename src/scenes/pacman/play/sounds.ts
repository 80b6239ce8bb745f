import type { App } from '../../../app/app';
import { TICKS_PER_SECOND } from '../../../domain/core/ticks';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Round } from '../../../domain/pacman/round';

/** Semitones of a short tune that the dots play, one note each. */
const DOT_TUNE = [0, 4, 7, 4, 2, 7, 9, 7];

/** Each event has a recipe of its own name. */
export function playSounds(app: App, round: Round, events: readonly PacmanEvent[]): void {
  for (const { type } of events)
    app.sound.play(`pacman/${type === 'cleared' ? 'won' : type}`, type === 'dot-eaten' ? dotPitch(round) : 1);
  const isCountingDown = round.power > 0 && round.power < round.fullPower && round.status === 'playing';
  if (isCountingDown && round.power % TICKS_PER_SECOND === 0) app.sound.play('pacman/power-second');
}

/** The tune climbs as the maze empties. */
function dotPitch({ board: { dotCells, dots } }: Round): number {
  const eaten = dotCells.length - dots.size;
  const climb = 2 * Math.floor((4 * eaten) / dotCells.length);
  return 2 ** (((DOT_TUNE[eaten % DOT_TUNE.length] ?? 0) + climb) / 12);
}
