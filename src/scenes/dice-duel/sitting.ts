import { lineupOf } from '../../app/dice-duel/lineup';
import type { Viewer } from '../../app/viewer';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Pair } from '../../domain/dice-duel/duel';
import type { PressMatch } from '../../domain/dice-duel/press-match';
import type { PressSolver } from '../../domain/dice-duel/press-solver';
import { useApp } from '../../ui/app-context';
import { namesOf } from './cast';
import type { Director } from './director';

/** One game or match, as the scene's panels see it. */
export interface Sitting {
  readonly director: Director;
  /** The computer's temper. Undefined where two people play. */
  readonly rival: Difficulty | undefined;
  /** Only in Press. */
  readonly press?: { readonly match: PressMatch; readonly solver: PressSolver };
  /** Games won by each seat since the menu, before this one. */
  readonly series: Pair<number>;
  readonly isLesson: boolean;
  /** Only in a replay. */
  readonly watched?: { readonly viewer: Viewer; readonly names: Pair<string> };
}

export interface SittingProps {
  readonly sitting: Sitting;
}

export function useNames({ rival, watched }: Sitting): Pair<string> {
  return namesOf(watched?.names ?? lineupOf(useApp().saves).names, rival);
}
