import * as v from 'valibot';
import { readOwnReplay, writeReplay } from '../../../../domain/core/replay-code';
import type { TimeTrialRun } from '../../../../domain/pacman/runs';
import type { Rival } from '../../../../domain/pacman/time-to-beat';
import timeTrial from '../../../../modes/pacman/time-trial.mode';

export interface Streak {
  /** The player's own wins that set a time to beat. */
  readonly rivals: readonly Rival[];
  /** In a race: the friend's run, won or lost. */
  readonly friendRun?: TimeTrialRun;
}

function codeOf(run: TimeTrialRun | undefined, speed = 100): string {
  return run ? writeReplay(timeTrial, { difficulty: 'normal', speed, timeMs: 0, run }) : '';
}

/** The friend's run comes second, where released saves have it. */
export function writeStreak({ rivals, friendRun }: Streak): string[] {
  const [first = '', ...others] = rivals.map(({ run, speed }) => codeOf(run, speed));
  return [first, codeOf(friendRun), ...others];
}

export function readStreak(stored: unknown): Streak {
  const [first, friend, ...others] = v
    .parse(v.fallback(v.array(v.string()), []), stored)
    .map((code) => readOwnReplay(timeTrial, code));
  const rivals = [first, ...others].flatMap((replay) => (replay ? { run: replay.run, speed: replay.speed } : []));
  return { rivals, friendRun: friend?.run };
}
