import type { TestRun } from '../../domain/robot-lab/puzzle';
import type { Badge } from '../badges/badge';
import type { Saves } from '../saves/saves';
import { endlessTally } from './endless-tally';
import { starsOf } from './progress';
import { PUZZLE_LIST } from './puzzle-list';

const withStars = (stars: number) => (saves: Saves) =>
  PUZZLE_LIST.filter(({ id }) => starsOf(saves, id) >= stars).length;

/** A judge of the deliveries that pass. */
function passing(isFeat: (steps: TestRun['steps']) => boolean): Badge['inRound'] {
  return () => (happening) =>
    happening.type === 'robot-lab' &&
    'passes' in happening.event &&
    happening.event.passes &&
    isFeat(happening.event.steps);
}

const badges: readonly Badge[] = [
  {
    id: 'first-puzzle',
    picture: 'robot-lab/r2d2-head',
    tier: 1,
    modes: ['puzzles'],
    looks: ['eyes'],
    inSave: withStars(1),
  },
  {
    id: 'bench-crash',
    picture: 'robot-lab/alarm-magic',
    tier: 1,
    modes: ['bench'],
    inRound: () => (happening) =>
      happening.type === 'robot-lab' && 'after' in happening.event && happening.event.after.alarm?.kind === 'magic',
  },
  { id: 'at-par', picture: 'ui/star', tier: 1, modes: ['puzzles'], goal: 5, looks: ['gift'], inSave: withStars(2) },
  {
    id: 'caught-alarm',
    picture: 'robot-lab/card-catch',
    tier: 2,
    modes: ['puzzles', 'endless'],
    inRound: passing((steps) => steps.some(({ effect }) => effect === 'caught')),
  },
  {
    id: 'first-loop',
    picture: 'robot-lab/card-again',
    tier: 2,
    modes: ['puzzles', 'endless'],
    inRound: passing((steps) => steps.some(({ jumpsTo }) => jumpsTo !== undefined)),
  },
  // The maker notes it.
  { id: 'own-puzzle', picture: 'ui/bulb', tier: 2, modes: ['editor'] },
  {
    id: 'hard-endless',
    picture: 'robot-lab/nexus6-head',
    tier: 3,
    modes: ['endless'],
    looks: ['snow'],
    inSave: (saves) => endlessTally(saves, 'hard').atPar,
  },
  {
    id: 'all-puzzles',
    picture: 'robot-lab/c3po-head',
    tier: 3,
    modes: ['puzzles'],
    goal: PUZZLE_LIST.length,
    looks: ['jewels'],
    inSave: withStars(1),
  },
];

export default badges;
