import { botRound, shippedMaze } from '../../../bench/bot-rates';
import { GULP_TICKS } from '../../../src/entities/pacman/timing';

/** The first seed with a round that suits, played in Node by the bot. `commands` has one for each frame in the browser. */
export function findBotRun(level, difficulty, suits = ({ round }) => round.status === 'won') {
  for (let seed = 1; seed < 200; seed++) {
    const run = botRound(shippedMaze(level), difficulty, seed);
    if (!suits(run)) continue;
    const commands = run.commands.flatMap((command, index) => [
      command,
      ...Array(run.gulps.includes(index + 1) ? GULP_TICKS : 0).fill(undefined),
    ]);
    return { ...run, commands, seed };
  }
  throw new Error(`The bot found no such round in maze ${level} on ${difficulty}`);
}
