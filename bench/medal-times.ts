import { DIFFICULTIES } from '../src/domain/core/difficulty';
import { TICKS_PER_SECOND } from '../src/domain/core/ticks';
import { fingerprint } from '../src/domain/pacman/level/maze';
import { botWins, shippedMaze } from './bot-rates';

/** Derives the numbers in src/app/pacman/medal-times.ts. */
export function printMedalTimes(seeds: number): void {
  console.log(`Bronze, silver and gold in seconds, from the bot's wins with seeds 1 to ${seeds}, and its fastest seed`);
  const rows = [1, 2, 3].map(shippedMaze).map((maze) => {
    const cells = DIFFICULTIES.map((difficulty) => {
      const wins = botWins(maze, difficulty, seeds).sort((a, b) => a.tick - b.tick);
      const secondsAt = (share: number): number =>
        (wins[Math.min(Math.floor(share * wins.length), wins.length - 1)]?.tick ?? NaN) / TICKS_PER_SECOND;
      const bronze = 10 * Math.ceil(Math.max(3 * secondsAt(0.5), secondsAt(1)) / 10);
      const times = [bronze, Math.ceil(secondsAt(0.5)), Math.ceil(secondsAt(0.05))];
      return [difficulty, `${times.join(', ')} (seed ${wins[0]?.setup.seed})`];
    });
    return [`${maze.name} ${fingerprint(maze)}`, Object.fromEntries(cells)];
  });
  console.table(Object.fromEntries(rows));
}
