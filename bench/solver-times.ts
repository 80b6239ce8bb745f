import { readdirSync, readFileSync } from 'node:fs';
import { DIFFICULTIES } from '../src/domain/core/difficulty';
import { Random } from '../src/domain/core/random';
import { readPuzzle } from '../src/domain/robot-lab/admit-puzzle';
import { CARDS, isAgain, steers } from '../src/domain/robot-lab/cards';
import { generatePuzzle } from '../src/domain/robot-lab/generator';
import { finish, solve } from '../src/domain/robot-lab/solver';
import { timeInBrowser } from './in-browser';

const FOLDER = 'levels/robot-lab';

/** Processor time, which other work on the machine disturbs less than it does the clock. */
function timed<Result>(work: () => Result): { result: Result; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: Math.round((user + system) / 1000) };
}

function printEndless(): void {
  const rows = DIFFICULTIES.map((difficulty) => {
    const made = Array.from({ length: 365 }, (_, day) => timed(() => finish(generatePuzzle(day + 1, difficulty))));
    const times = made.map(({ ms }) => ms).sort((a, b) => a - b);
    const solutions = new Set(made.map(({ result }) => solve(result).program.join())).size;
    return { difficulty, solutions, medianMs: times[182], worstMs: times.at(-1) };
  });
  console.log('Endless, seeds 1 to 365');
  console.table(rows);
}

/** Shuffled belts, which no short row gives, so that the search uses up its budget. */
function printRefusals(): void {
  const random = new Random(1);
  const rows = [CARDS.filter((card) => !steers(card)), CARDS.filter((card) => !isAgain(card)), CARDS].flatMap((cards) =>
    [
      [4, 5],
      [16, 32],
    ].map(([count, crates]) => {
      const tests = Array.from({ length: count }, () => {
        const belt = Array.from({ length: crates }, () => 1000 + Math.floor(random.fraction() * 9000));
        return { belt, on: ['r2d2', 'c3po'], want: { belt: random.shuffled(belt) } };
      });
      const { result, ms } = timed(() => solve({ cards, fixed: [], tests }));
      return { cards: cards.length, tests: count, crates, ...result, ms };
    }),
  );
  console.log('Puzzles that use up the budget');
  console.table(rows);
}

export async function printSolverTimes(): Promise<void> {
  const times = readdirSync(FOLDER).map((file) => {
    const { puzzle } = readPuzzle(readFileSync(`${FOLDER}/${file}`));
    return { file, puzzle, ms: timed(() => solve(puzzle)).ms };
  });
  const slowest = times.sort((a, b) => b.ms - a.ms).slice(0, 3);
  console.log('The slowest puzzles to solve, in one pass through the campaign in Node');
  console.table(slowest, ['file', 'ms']);
  printEndless();
  printRefusals();
  const [{ file, puzzle }] = slowest;
  console.log(
    `${file}:`,
    await timeInBrowser('src/domain/robot-lab/solver.ts', `subject.solve(${JSON.stringify(puzzle)})`),
  );
}
