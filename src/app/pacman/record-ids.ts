import { DIFFICULTIES, type Difficulty } from '../../domain/core/difficulty';
import { fingerprint, type Maze } from '../../domain/pacman/level/maze';
import type { Level } from './level';

/** Records are kept apart by these. */
export interface Conditions {
  readonly difficulty: Difficulty;
  readonly isCoop: boolean;
  /** The game speed, in percent. */
  readonly speed: number;
}

export function bestTimeId(maze: Maze, { difficulty, isCoop, speed }: Conditions): string {
  return `${fingerprint(maze)}/${difficulty}${isCoop ? '/co-op' : ''}${speed < 100 ? `/${speed}` : ''}`;
}

/** The campaign has one high-score table wherever it is begun, and all random mazes share one. */
export function tableId(
  { source, maze }: Pick<Level, 'source' | 'maze'>,
  { difficulty, isCoop, speed }: Conditions,
): string {
  const course = source === 'campaign' || source === 'random' || !maze ? source : fingerprint(maze);
  return `${course}/${difficulty}/${isCoop ? 2 : 1}/${speed}`;
}

type ReadId = Conditions & { readonly course: string };

function readId(pattern: RegExp, id: string): ReadId | undefined {
  const [, course, named, coop, speed = 100] = pattern.exec(id) ?? [];
  const difficulty = DIFFICULTIES.find((each) => each === named);
  return course && difficulty ? { course, difficulty, isCoop: coop !== undefined, speed: Number(speed) } : undefined;
}

export function readBestTimeId(id: string): ReadId | undefined {
  return readId(/^(\w+)\/(\w+)(\/co-op)?(?:\/(\d+))?$/, id);
}

export function readTableId(id: string): ReadId | undefined {
  return readId(/^(\w+)\/(\w+)\/(?:1|(2))\/(\d+)$/, id);
}
