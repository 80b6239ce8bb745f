import type { Difficulty } from '../src/domain/core/difficulty';
import { secondsToTicks, TICKS_PER_SECOND } from '../src/domain/core/ticks';
import { Journey } from '../src/domain/pacman/journey/journey';
import { journeySetup } from '../src/domain/pacman/journey/setup';
import { cellsOf, type Maze, type TileKind } from '../src/domain/pacman/level/maze';
import { pacmanReach } from '../src/domain/pacman/level/paths';
import { timeTrialSetup } from '../src/domain/pacman/setup';
import { TimeTrial } from '../src/domain/pacman/time-trial';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';
import { shippedMaze } from './bot-rates';
import { playAsBeginner } from './bots/beginner';
import { playAsExpert } from './bots/expert';
import { levelsIn } from './bots/levels';
import { journeySenses, plainSenses } from './bots/senses';

export function journeyOn(maze: Maze, difficulty: Difficulty, seed: number): Journey {
  return new Journey(journeySetup(maze, difficulty, seed), bareContacts());
}

export const seedsUpTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const middle = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The beginner's tries on normal: the share that it clears, their median time, and the hearts that a try costs. */
function beginnerFigures(maze: Maze, seeds: number): { cleared: number; seconds: number; hurts: number } {
  const rounds = seedsUpTo(seeds).map((seed) => playAsBeginner(journeyOn(maze, 'normal', seed), journeySenses, seed));
  const won = rounds.filter(({ status }) => status === 'won');
  return {
    cleared: Math.round((1000 * won.length) / seeds) / 10,
    seconds: middle(won.map(({ tick }) => tick)) / TICKS_PER_SECOND,
    hurts:
      Math.round((100 * rounds.reduce((sum, { hearts, tuning }) => sum + tuning.hearts - hearts, 0)) / seeds) / 100,
  };
}

/** The expert's round on this seed, if it wins unhurt. */
export function expertWin(maze: Maze, difficulty: Difficulty, seed: number): Journey | undefined {
  const round = journeyOn(maze, difficulty, seed);
  playAsExpert(round, journeySenses, seed);
  return round.status === 'won' && round.isUnhurt ? round : undefined;
}

/** The handicaps, tried on the round that they were stated for. */
function printBeginnerCheck(seeds: number): void {
  const rounds = seedsUpTo(seeds).map((seed) =>
    playAsBeginner(new TimeTrial(timeTrialSetup(shippedMaze(1), 'normal', seed), bareContacts()), plainSenses, seed),
  );
  const share = (test: (round: TimeTrial) => boolean): string => `${(100 * rounds.filter(test).length) / seeds}%`;
  console.log(
    `The beginner in Time Trial on Patio and normal: wins ${share(({ status }) => status === 'won')},`,
    `out within 15 s ${share(({ status, tick }) => status === 'lost' && tick <= secondsToTicks(15))}`,
  );
}

const LEVELS_PER_WORLD = 6;

/** For each world, what its tiles become when its new thing is taken out. A gate that stays shut is a wall. */
const TAKEN_OUT: readonly (readonly [RegExp, TileKind])[][] = [
  [],
  [[/^sleeper/, 'wall']],
  [
    [/^key/, 'floor'],
    [/^gate/, 'wall'],
  ],
  [[/^(lane|warp)/, 'floor']],
  [[/^moon/, 'wall']],
];

function withoutNewThing(maze: Maze, world: number): Maze {
  const cells = maze.cells.map((kind) => TAKEN_OUT[world].find(([tiles]) => tiles.test(kind))?.[1] ?? kind);
  return { ...maze, cells };
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** It matters if the level cannot be cleared without it, takes 15% longer, or costs at most two thirds of the hearts. */
function comparison(maze: Maze, world: number, seeds: number, before: ReturnType<typeof beginnerFigures>): string {
  if (maze.cells.includes('boss')) return 'matters by the rules: nothing else hurts the boss';
  const bare = withoutNewThing(maze, world);
  const cutOff = cellsOf(bare, 'dot').filter((dot) => !pacmanReach(bare)(dot));
  if (cutOff.length > 0) return `matters: ${cutOff.length} dots out of reach`;
  const { seconds, hurts } = beginnerFigures(bare, seeds);
  if (Number.isNaN(seconds) && !expertWin(bare, 'normal', 1)) return 'matters: neither bot clears it';
  const [longer, safer] = [seconds / before.seconds, hurts / before.hurts];
  const verdict = longer >= 1.15 || safer <= 2 / 3 ? 'matters' : 'DOES NOT MATTER';
  return `${verdict}: beginner's time x${longer.toFixed(2)}, hearts lost x${safer.toFixed(2)}`;
}

/** `only` narrows it to the files whose names match. */
export function printJourneyFigures(seeds: number, only = ''): void {
  printBeginnerCheck(seeds);
  const worlds: number[][] = TAKEN_OUT.map(() => []);
  console.log(`Journey on ${seeds} seeds. The expert's figures come from the bench "targets".`);
  console.log('level                   size   beginner on normal      without the new thing');
  for (const { file, maze } of levelsIn('journey').filter((level) => new RegExp(only).test(level.file))) {
    const index = Number.parseInt(file, 10) - 1;
    const world = Math.floor(index / LEVELS_PER_WORLD);
    const beginner = beginnerFigures(maze, seeds);
    worlds[world].push(beginner.cleared);
    console.log(
      file.replace('.txt', '').padEnd(22),
      `${maze.width}x${maze.height}`.padStart(5),
      `${beginner.cleared.toFixed(1)}%`.padStart(7),
      `${beginner.seconds.toFixed(1)} s`.padStart(7),
      `${beginner.hurts.toFixed(2)} hearts `,
      world > 0 && index % LEVELS_PER_WORLD > 0 ? comparison(maze, world, seeds, beginner) : '',
    );
  }
  for (const [world, shares] of worlds.entries())
    if (shares.length > 0) console.log(`World ${world + 1}: the beginner clears ${mean(shares).toFixed(1)}%`);
}
