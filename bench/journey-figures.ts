import type { Difficulty } from '../src/domain/core/difficulty';
import { DIFFICULTIES } from '../src/domain/core/difficulty';
import { playAll } from '../src/domain/core/mode';
import { secondsToTicks, TICKS_PER_SECOND } from '../src/domain/core/ticks';
import { Journey } from '../src/domain/pacman/journey/journey';
import { journeySetup } from '../src/domain/pacman/journey/setup';
import type { Maze } from '../src/domain/pacman/level/maze';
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

const seedsUpTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const middle = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** The beginner's tries on normal: the share that it clears, their median time, and the hearts that a try costs. */
export function beginnerFigures(maze: Maze, seeds: number): { cleared: number; seconds: number; hurts: number } {
  const rounds = seedsUpTo(seeds).map((seed) => playAsBeginner(journeyOn(maze, 'normal', seed), journeySenses, seed));
  const won = rounds.filter(({ status }) => status === 'won');
  return {
    cleared: Math.round((1000 * won.length) / seeds) / 10,
    seconds: Math.round(middle(won.map(({ tick }) => tick)) / TICKS_PER_SECOND),
    hurts:
      Math.round((100 * rounds.reduce((sum, { hearts, tuning }) => sum + tuning.hearts - hearts, 0)) / seeds) / 100,
  };
}

/** The expert's unhurt wins among these seeds, the fastest first. */
export function expertWins(maze: Maze, difficulty: Difficulty, seeds: number): Journey[] {
  return seedsUpTo(seeds)
    .map((seed) =>
      playAll(journeyOn(maze, difficulty, seed), playAsExpert(journeyOn(maze, difficulty, seed), journeySenses, seed)),
    )
    .filter(({ status, isUnhurt }) => status === 'won' && isUnhurt)
    .sort((a, b) => a.tick - b.tick);
}

/** The handicaps, tried on the round that they were stated for. */
export function printBeginnerCheck(seeds: number): void {
  const rounds = seedsUpTo(seeds).map((seed) =>
    playAsBeginner(new TimeTrial(timeTrialSetup(shippedMaze(1), 'normal', seed), bareContacts()), plainSenses, seed),
  );
  const share = (test: (round: TimeTrial) => boolean): string => `${(100 * rounds.filter(test).length) / seeds}%`;
  console.log(
    `The beginner in Time Trial on Patio and normal: wins ${share(({ status }) => status === 'won')},`,
    `out within 15 s ${share(({ status, tick }) => status === 'lost' && tick <= secondsToTicks(15))}`,
  );
}

/** `only` narrows it to the files whose names match. */
export function printJourneyFigures(seeds: number, only = ''): void {
  for (const { file, maze } of levelsIn('journey').filter((level) => new RegExp(only).test(level.file))) {
    const expert = DIFFICULTIES.map((difficulty) =>
      Math.round(expertWins(maze, difficulty, 3)[0]?.tick / TICKS_PER_SECOND),
    );
    console.log(
      file,
      `${maze.width}x${maze.height}`,
      JSON.stringify(beginnerFigures(maze, seeds)),
      `expert ${expert.join('/')} s`,
    );
  }
}
