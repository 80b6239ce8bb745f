// Things that a player does to a save, for property tests.

import fc from 'fast-check';
import { LOSSES, WINS } from '../../src/app/dice-duel/duel.slots';
import { changeLineup } from '../../src/app/dice-duel/lineup';
import { addToTally } from '../../src/app/dice-duel/tally-parts';
import { enterScore } from '../../src/app/pacman/high-scores';
import { keepMaze, myMazes } from '../../src/app/pacman/library';
import { BEST_TIMES, HIGH_SCORES } from '../../src/app/pacman/records.slots';
import { PUZZLES } from '../../src/app/robot-lab/campaign';
import { keepProgram, keepSolution, solutionIn } from '../../src/app/robot-lab/programs';
import { STARS } from '../../src/app/robot-lab/puzzle.slots';
import { keyOf } from '../../src/app/saves/slot';
import { Preferences } from '../../src/app/settings/preferences';
import { fingerprint } from '../../src/domain/pacman/level/maze';
import { solve } from '../../src/domain/robot-lab/solver';
import { drawn } from './mazes';

const [PUZZLE] = PUZZLES;
const { program: SHORTEST } = solve(PUZZLE);
const NAMES = ['Ada', 'Bo', 'Cy'];

const DEEDS = {
  time: (saves, a, b) => saves.entry(BEST_TIMES, `${a % 2}/easy`).update((best = Infinity) => Math.min(best, b + 1)),
  score: (saves, a, b) =>
    enterScore(saves, 'campaign/easy/1/100', { name: NAMES[a % 3], score: 10 + (b % 8), level: 1 }),
  duel: (saves, a, b) => addToTally(saves, ['classic', 'press/hard'][a % 2], b % 2),
  // Switching the robot off afterwards makes a longer solution.
  solve: (saves, a) => keepSolution(saves, PUZZLE, [...SHORTEST, ...Array(a % 3).fill(SHORTEST[0])], a % 3 ? 1 : 2),
  lay: (saves, a) => keepProgram(saves, PUZZLE, SHORTEST.slice(0, a % 2)),
  draw: (saves, a, b) => keepMaze(saves, drawn(b, NAMES[a % 3])),
  redraw(saves, a, b) {
    saves.refresh();
    const own = myMazes(saves)[a % 2];
    if (own) keepMaze(saves, drawn(b, own.name), own);
  },
  name: (saves, a, b) => changeLineup(saves, ({ names }) => ({ names: names.with(a % 2, NAMES[b % 3]) })),
  players: (saves, a) => changeLineup(saves, { players: 1 + (a % 2) }),
  remap: (saves, a, b) =>
    new Preferences(saves).rebind(
      { device: 'keyboard', player: 0, action: ['up', 'pause', 'mute'][a % 3] },
      `Digit${b % 4}`,
    ),
  volume: (saves, a, b) => saves.set({ [['music', 'effects'][a % 2]]: b % 11 }),
};

export const anyDeed = fc.tuple(fc.constantFrom(...Object.keys(DEEDS)), fc.nat(63), fc.nat(63));

export const perform = (saves, [deed, a, b]) => DEEDS[deed](saves, a, b);

/** What the player has achieved or made, whatever it is stored under. */
export function progressOf(saves) {
  const counts = [WINS, LOSSES, STARS].flatMap((slot) =>
    saves.entries(slot).map(([id, count]) => [keyOf(slot, id), count]),
  );
  const solutions = PUZZLES.map((puzzle) => [puzzle.id, solutionIn(saves.all, puzzle)?.length]);
  return {
    times: Object.fromEntries(saves.entries(BEST_TIMES)),
    scores: Object.fromEntries(saves.entries(HIGH_SCORES)),
    counts: Object.fromEntries(counts),
    solutions: Object.fromEntries(solutions.filter(([, cards]) => cards)),
    layouts: [...new Set(myMazes(saves).map(({ draft }) => fingerprint(draft)))].sort(),
  };
}
