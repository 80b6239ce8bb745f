import type { Difficulty } from '../core/difficulty';
import { Random } from '../core/random';
import type { Card } from './cards';
import { deliveriesOf } from './deliveries';
import type { PuzzleSetup } from './puzzle-round';
import { SEARCH_LIMITS, type Search } from './search';
import { search } from './solver';

export interface EndlessSetup extends PuzzleSetup {
  readonly seed: number;
}

export const ENDLESS_PARS: Readonly<Record<Difficulty, readonly [number, number]>> = {
  easy: [3, 4],
  normal: [5, 6],
  hard: [7, 8],
};

const POOL: readonly Card[] = ['think:r2d2', 'speak:r2d2', 'increment', 'flip', 'roll', 'drop', 'stash', 'fetch'];

export function* generatePuzzle(seed: number, difficulty: Difficulty): Search<EndlessSetup> {
  const random = new Random(seed, `endless/${difficulty}`);
  const [least, most] = ENDLESS_PARS[difficulty];
  for (;;) {
    yield;
    const cards = random.shuffled(POOL).slice(0, 5);
    const row = Array.from({ length: most }, () => random.pick(cards) ?? 'flip');
    const starts = [4, 5, 4, 6].map((length) => ({
      belt: Array.from({ length }, () => 1 + Math.floor(random.fraction() * 30)),
      on: ['r2d2' as const],
    }));
    const made = deliveriesOf(starts, row);
    if ('mishap' in made) continue;
    const puzzle = { cards, fixed: [], tests: made.tests };
    const result = yield* search(puzzle, { ...SEARCH_LIMITS, cards: most });
    if (result.outcome === 'solved' && result.program.length >= least)
      return { ...puzzle, id: endlessId(seed, difficulty), par: result.program.length, seed };
  }
}

export function endlessId(seed: number, difficulty: Difficulty): string {
  return `endless-${difficulty}-${seed}`;
}
