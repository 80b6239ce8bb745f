import { DIFFICULTIES, type Difficulty } from '../src/domain/core/difficulty';
import { secondsToTicks, TICKS_PER_SECOND } from '../src/domain/core/ticks';
import type { Journey } from '../src/domain/pacman/journey/journey';
import type { Maze } from '../src/domain/pacman/level/maze';
import { playAsBeginner } from './bots/beginner';
import { levelsIn } from './bots/levels';
import { journeySenses } from './bots/senses';
import { expertWin, journeyOn, seedsUpTo } from './journey-figures';

/** The share of the expert's wins that are set aside as lucky, and the margin on the fastest of the rest. */
const LUCKY = 0.1;
const MARGIN = 1.05;

/** The time for the third star, and the tries in which each bot beats it. */
function targetOf(maze: Maze, difficulty: Difficulty, seeds: number) {
  const wins = seedsUpTo(seeds).flatMap((seed) => expertWin(maze, difficulty, seed) ?? []);
  const { tick } = wins.sort((a, b) => a.tick - b.tick)[Math.floor(LUCKY * wins.length)];
  const seconds = Math.ceil((MARGIN * tick) / TICKS_PER_SECOND);
  const tries = seedsUpTo(seeds).map((seed) => playAsBeginner(journeyOn(maze, difficulty, seed), journeySenses, seed));
  const isQuick = (round: Journey): boolean => round.status === 'won' && round.tick < secondsToTicks(seconds);
  return { seconds, unhurt: wins.length, expert: wins.filter(isQuick).length, beginner: tries.filter(isQuick).length };
}

/** Derives the rows of src/app/pacman/journey/target-times.ts. */
export function printTargetTimes(seeds: number): void {
  console.log(`Journey's target seconds on easy, normal and hard, and how many of ${seeds} tries beat them`);
  const rows = levelsIn('journey').map(({ file, maze }) => {
    const row = DIFFICULTIES.map((difficulty) => targetOf(maze, difficulty, seeds));
    const [seconds, expert, beginner] = (['seconds', 'expert', 'beginner'] as const).map((figure) =>
      row.map((target) => target[figure]).join(', '),
    );
    console.log(`  [${seconds}], // ${file.replace('.txt', '').padEnd(16)} expert ${expert}; beginner ${beginner}`);
    return row;
  });
  for (const [index, difficulty] of DIFFICULTIES.entries()) {
    const share = (figure: 'unhurt' | 'expert' | 'beginner'): string =>
      `${((100 * rows.reduce((sum, row) => sum + row[index][figure], 0)) / rows.length / seeds).toFixed(1)}%`;
    console.log(
      `On ${difficulty} the expert wins unhurt in ${share('unhurt')}, and with three stars in ${share('expert')}.`,
      `The beginner beats the time in ${share('beginner')}.`,
    );
  }
}
