import type { App } from '../../../app/app';
import { TICKS_PER_SECOND } from '../../../domain/core/ticks';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Round } from '../../../domain/pacman/round';
import { fromTheme } from '../../../theme/look';

/** Semitones of a short tune that the dots play, one note each. */
const DOT_TUNE = [0, 4, 7, 4, 2, 7, 9, 7];

/** Each event has a recipe of its own name, unless it is silent. */
export function playSounds(app: App, round: Round, events: readonly PacmanEvent[], dotPitch?: number): void {
  for (const [index, event] of events.entries()) {
    const { type } = event;
    const name = [`pacman/${type === 'cleared' ? 'won' : type}`, `pacman/extras/${type}`].find((each) =>
      fromTheme('sounds', each),
    );
    // Two gates that open together make one sound.
    if (!name || events[index - 1]?.type === type) continue;
    if (type === 'dot-eaten') app.sound.play(name, dotPitch ?? climbingPitch(round));
    else app.sound.play(name, type === 'follower-eaten' ? trainPitch(event.count) : 1);
  }
  const isCountingDown = round.power > 0 && round.power < round.fullPower && round.status === 'playing';
  if (isCountingDown && round.power % TICKS_PER_SECOND === 0) app.sound.play('pacman/power-second');
}

/** The tune climbs as the maze empties. */
function climbingPitch({ board: { dotCells, dots } }: Round): number {
  const eaten = dotCells.length - dots.size;
  return tunePitch(eaten, 2 * Math.floor((4 * eaten) / dotCells.length));
}

/** For this note of the dots' tune, raised by `climb` semitones. */
export function tunePitch(note: number, climb: number): number {
  return 2 ** (((DOT_TUNE[note % DOT_TUNE.length] ?? 0) + climb) / 12);
}

/** Each follower sounds higher than the last, by ever smaller steps, so that even the longest train stays audible. */
function trainPitch(count: number): number {
  return 2 ** ((2.6 * count) / (count + 24));
}
