import type { LevelReport, Strays } from '../../domain/pacman/level/level-report';
import type { Maze } from '../../domain/pacman/level/maze';
import { nameOfSeed, RANDOM_SEEDS, seedOfDay } from '../../domain/pacman/level/maze-seeds';
import type { Hosting } from '../host/hosting';

/** A maze that can be picked, and where it comes from. */
export interface Level extends LevelReport {
  /** `draft` is the editor's, and `guest` came in a friend's replay. */
  readonly source: 'file' | 'campaign' | 'journey' | 'rush' | 'mine' | 'pack' | 'draft' | 'guest' | 'daily' | 'random';
  /** Tells it from the others of its source. */
  readonly id: string;
  /** It may be the user's own text. */
  readonly name: string;
  /** For a generated maze. The menu knows no more of one than this: `playableLevel` generates it. */
  readonly mazeSeed?: number;
  readonly strays?: Strays;
}

export type PlayableLevel = Level & { readonly maze: Maze };

export function generatedLevel(source: 'daily' | 'random', mazeSeed: number): Level {
  return { source, id: source, name: nameOfSeed(mazeSeed), mazeSeed, problems: [] };
}

/** The mazes of the host's pack. */
export function packLevels({ wishes }: Hosting): PlayableLevel[] {
  return wishes.pack?.mazes.map((each) => ({ ...each, source: 'pack', problems: [] })) ?? [];
}

export function mazeOfTheDay(): Level {
  return generatedLevel('daily', seedOfDay(new Date().toISOString()));
}

export function randomMaze(seed: number, last: Level | undefined): Level {
  // A seed that the address has fixed must not bring the same maze again and again.
  const offset = last?.source === 'random' ? (last.mazeSeed ?? 0) : 0;
  return generatedLevel('random', (Math.abs(seed % RANDOM_SEEDS) + offset) % RANDOM_SEEDS || RANDOM_SEEDS);
}
