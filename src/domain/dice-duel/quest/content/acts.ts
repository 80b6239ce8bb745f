import type { Difficulty } from '../../../core/difficulty';
import type { Rank, RoadKind } from '../state';

export type ActId = 'woods' | 'caves' | 'keep';

export interface Act {
  readonly id: ActId;
  /** The roads to each of its fights, of which the last is against the boss. */
  readonly roads: readonly (readonly RoadKind[])[];
}

export const FIGHTS_PER_ACT = 3;

// A camp or an event is a gift, so it never stands beside a plain foe, whom nobody would then choose.
const LATER_ROADS: Act['roads'] = [
  ['foe', 'elite'],
  ['event', 'elite'],
  ['camp', 'event'],
];

export const ACTS: readonly Act[] = [
  { id: 'woods', roads: [['foe'], ['foe', 'elite'], ['camp', 'event']] },
  { id: 'caves', roads: LATER_ROADS },
  { id: 'keep', roads: LATER_ROADS },
];

export const FIGHTS = ACTS.length * FIGHTS_PER_ACT;

export interface Tuning {
  /** The cracks that make a fumble. */
  readonly fumbleAt: number;
  /** The foe gains a sword on every turn whose number this divides. */
  readonly rageEvery: number;
  /** The percent of its points that a foe has in each fight of a run. The hero grows fast, also within an act. */
  readonly growth: readonly number[];
  /** `percent` scales the foe's points and `dice` adds to its dice. `heals`, `maxPoints` and `picks` are for beating it. */
  readonly ranks: Readonly<
    Record<Rank, Readonly<Record<'percent' | 'dice' | 'heals' | 'maxPoints' | 'picks', number>>>
  >;
  /** `dice` is for each act. */
  readonly difficulties: Readonly<Record<Difficulty, { readonly percent: number; readonly dice: readonly number[] }>>;
}

export const TUNING: Tuning = {
  fumbleAt: 3,
  rageEvery: 4,
  growth: [110, 125, 100, 100, 160, 100, 100, 150, 100],
  ranks: {
    plain: { percent: 100, dice: 0, heals: 3, maxPoints: 0, picks: 1 },
    elite: { percent: 115, dice: 1, heals: 3, maxPoints: 0, picks: 2 },
    boss: { percent: 100, dice: 0, heals: 8, maxPoints: 2, picks: 2 },
  },
  difficulties: {
    easy: { percent: 90, dice: [0, -1, -1] },
    normal: { percent: 100, dice: [0, 0, 0] },
    hard: { percent: 100, dice: [0, 1, 1] },
  },
};
