import { readFileSync } from 'node:fs';
import { DIFFICULTIES, type Difficulty } from '../src/domain/core/difficulty';
import { isOver } from '../src/domain/core/rules';
import { secondsToTicks, TICKS_PER_SECOND } from '../src/domain/core/ticks';
import { Bot } from '../src/domain/pacman/bot';
import type { Maze } from '../src/domain/pacman/level/maze';
import { readLevelFile } from '../src/domain/pacman/level/read-level';
import type { Steer } from '../src/domain/pacman/round';
import { timeTrialSetup } from '../src/domain/pacman/setup';
import { TimeTrial } from '../src/domain/pacman/time-trial';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';

const REACTION_TICKS = secondsToTicks(0.2);
/** A round that lasts this long counts as not won. */
const GIVE_UP_TICKS = secondsToTicks(600);

export function shippedMaze(level: number): Maze {
  const { maze, problems } = readLevelFile(readFileSync(`levels/pacman/level${level}.txt`));
  if (!maze) throw new Error(`level${level}.txt: ${JSON.stringify(problems)}`);
  return maze;
}

export interface BotRun {
  readonly round: TimeTrial;
  readonly commands: readonly Steer[];
  /** The ticks on which a ghost was eaten. */
  readonly gulps: readonly number[];
}

export function botRound(maze: Maze, difficulty: Difficulty, seed: number): BotRun {
  const round = new TimeTrial(timeTrialSetup(maze, difficulty, seed), bareContacts());
  const bot = new Bot(round, REACTION_TICKS);
  const commands: Steer[] = [];
  const gulps: number[] = [];
  while (!isOver(round.status) && commands.length < GIVE_UP_TICKS) {
    commands.push(bot.steer());
    if (round.step([commands.at(-1)]).some(({ type }) => type === 'ghost-eaten')) gulps.push(round.tick);
  }
  return { round, commands, gulps };
}

/** The rounds that the bot wins with the seeds from 1 to `seeds`. */
export function botWins(maze: Maze, difficulty: Difficulty, seeds: number): TimeTrial[] {
  const rounds = Array.from({ length: seeds }, (_, index) => botRound(maze, difficulty, index + 1).round);
  return rounds.filter((round) => round.status === 'won');
}

export function printBotRates(seeds: number): void {
  console.log(`Bot with a 200 ms delay, seeds 1 to ${seeds}: rounds won, and the median winning time`);
  const rows = [1, 2, 3].map(shippedMaze).map((maze) => {
    const cells = DIFFICULTIES.map((difficulty) => {
      const ticks = botWins(maze, difficulty, seeds).map((round) => round.tick);
      const median = ticks.sort((a, b) => a - b)[ticks.length >> 1] ?? NaN;
      return [difficulty, `${((100 * ticks.length) / seeds).toFixed(1)}%, ${Math.round(median / TICKS_PER_SECOND)} s`];
    });
    return [maze.name, Object.fromEntries(cells)];
  });
  console.table(Object.fromEntries(rows));
}
