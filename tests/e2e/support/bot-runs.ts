import { botRound, shippedMaze } from '../../../bench/bot-rates';

/** The first seed with a round that suits, played in Node by the bot. */
export function findBotRun(level, difficulty, suits = ({ round }) => round.status === 'won') {
  for (let seed = 1; seed < 200; seed++) {
    const run = botRound(shippedMaze(level), difficulty, seed);
    if (suits(run)) return { ...run, seed };
  }
  throw new Error(`The bot found no such round in maze ${level} on ${difficulty}`);
}
