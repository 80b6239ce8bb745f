import type { PacmanEvent } from '../src/domain/pacman/events';
import type { Maze } from '../src/domain/pacman/level/maze';
import { Rush } from '../src/domain/pacman/rush/rush';
import { rushSetup } from '../src/domain/pacman/rush/setup';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';
import { playAsBeginner } from './bots/beginner';
import { playAsExpert } from './bots/expert';
import { levelsIn } from './bots/levels';
import { rushSenses } from './bots/senses';

/** The train for which the expert leaves a pill lying. The beginner takes each pill at once. */
export const GROWN_TRAIN = 45;

export function rushOn(maze: Maze, seed: number): Rush {
  return new Rush(rushSetup(maze, 'normal', seed), bareContacts());
}

const middle = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

function medians(seeds: number, play: (seed: number) => Rush) {
  const rounds = Array.from({ length: seeds }, (_, index) => play(index + 1));
  return {
    score: middle(rounds.map(({ score }) => score)),
    multiplier: middle(rounds.map(({ counts }) => counts.bestMultiplier)),
    longestTrain: middle(rounds.map(({ counts }) => counts.longestFeast)),
    catches: middle(rounds.map(({ counts }) => counts.catches)),
  };
}

function beginnerInRush(maze: Maze, seeds: number) {
  const trains: number[] = [];
  const figures = medians(seeds, (seed) => {
    const events: PacmanEvent[] = [];
    const round = playAsBeginner(rushOn(maze, seed), rushSenses, seed, (latest) => events.push(...latest));
    trains.push(events.filter(({ type }) => type === 'train-eaten').length);
    return round;
  });
  return { ...figures, trainsEaten: middle(trains) };
}

export function expertRush(round: Rush, growTo: number): Rush {
  playAsExpert(round, (_, sees) => rushSenses(round, sees, growTo), round.setup.seed);
  return round;
}

function expertInRush(maze: Maze, seeds: number, growTo: number) {
  return medians(seeds, (seed) => expertRush(rushOn(maze, seed), growTo));
}

/** Medians on normal. `only` narrows it to the files whose names match. */
export function printRushFigures(beginnerSeeds: number, expertSeeds: number, only = ''): void {
  console.log(`Rush on normal: medians of ${beginnerSeeds} seeds for the beginner, and ${expertSeeds} for the expert`);
  for (const { file, maze } of levelsIn('rush').filter((level) => new RegExp(only).test(level.file))) {
    const beginner = beginnerInRush(maze, beginnerSeeds);
    const [hasty, growing] = [0, GROWN_TRAIN].map((growTo) => expertInRush(maze, expertSeeds, growTo));
    const times = (other: { score: number }): string => (growing.score / other.score).toFixed(2);
    console.log(
      `${file}: the expert scores ${times(beginner)} times the beginner, and ${times(hasty)} times as much by growing trains`,
    );
    for (const [name, figures] of Object.entries({ beginner, 'pill at once': hasty, 'growing trains': growing }))
      console.log(`  ${name}`, JSON.stringify(figures));
  }
}
