import { readdirSync, readFileSync } from 'node:fs';
import { readPuzzleFile } from '../src/domain/robot-lab/puzzle-file';
import { solve } from '../src/domain/robot-lab/solver';
import { timeInBrowser } from './in-browser';

const FOLDER = 'levels/robot-lab';

export async function printSolverTimes(): Promise<void> {
  const times = readdirSync(FOLDER).map((file) => {
    const { puzzle } = readPuzzleFile(readFileSync(`${FOLDER}/${file}`));
    const start = performance.now();
    solve(puzzle);
    return { file, puzzle, ms: Math.round(performance.now() - start) };
  });
  const slowest = times.sort((a, b) => b.ms - a.ms).slice(0, 3);
  console.log('The slowest puzzles to solve, in one pass through the campaign in Node');
  console.table(slowest, ['file', 'ms']);
  const [{ file, puzzle }] = slowest;
  console.log(
    `${file}:`,
    await timeInBrowser('src/domain/robot-lab/solver.ts', `subject.solve(${JSON.stringify(puzzle)})`),
  );
}
