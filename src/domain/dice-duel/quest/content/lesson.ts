// The first fight of a first run.
import type { Progress } from '../state';
import type { FaceId } from './faces';
import type { FoeId } from './foes';

export interface Lesson {
  readonly foe: FoeId;
  /** The first turn's rolls: three dice that are worth keeping, and two that plainly are not. */
  readonly foeFaces: readonly FaceId[];
  readonly faces: readonly FaceId[];
  /** What every die of the first reroll shows. A die without that face shows its first side. */
  readonly rerolled: FaceId;
}

export const LESSON: Lesson = {
  foe: 'snail',
  foeFaces: ['sword', 'sword'],
  faces: ['sword-2', 'blank', 'shield-2', 'blank', 'sword'],
  rerolled: 'sword-2',
};

export function isLesson({ setup, fightsWon }: Progress): boolean {
  return setup.isFirstRun && fightsWon === 0;
}
