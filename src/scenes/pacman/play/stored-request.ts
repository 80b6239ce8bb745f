import * as v from 'valibot';
import type { Replay } from '../../../domain/core/replay';
import type { Maze } from '../../../domain/pacman/level/maze';
import type { Run } from '../../../domain/pacman/runs';
import type { MazeRound } from '../../../modes/pacman/maze-mode';
import type { MazeRequest, MazeView } from './maze-view';

// A maze request as it is stored beside an unfinished round, whose run holds the maze itself.

const StoredRequest = v.object({
  source: v.picklist(['file', 'campaign', 'journey', 'rush', 'mine', 'pack', 'guest', 'daily', 'random']),
  id: v.string(),
  name: v.string(),
  number: v.number(),
  isCoop: v.boolean(),
  friend: v.optional(
    v.object({
      seed: v.optional(v.number()),
      score: v.number(),
      timeMs: v.optional(v.number()),
      speed: v.optional(v.number()),
    }),
  ),
  streak: v.optional(v.unknown()),
});

type StreakView<Streak> = Pick<MazeView<MazeRound, unknown, Run, Streak>, 'streaks'>;

export function writeRequest<Streak>({ streaks }: StreakView<Streak>, request: MazeRequest<Streak>): unknown {
  const { level, number, isCoop, friend, streak } = request;
  const { source, id, name } = level;
  return { source, id, name, number, isCoop, friend, streak: streak && streaks?.write(streak) };
}

export function readRequest<Streak>(
  { streaks }: StreakView<Streak>,
  { difficulty, run }: Replay<Run>,
  maze: Maze | undefined,
  stored: unknown,
): MazeRequest<Streak> | undefined {
  const read = v.safeParse(StoredRequest, stored);
  if (!read.success || !maze) return undefined;
  const { source, id, name, streak, ...rest } = read.output;
  const level = { source, id, name, maze, mazeSeed: run.mazeSeed || undefined, problems: [] };
  return { ...rest, level, difficulty, streak: streaks?.read(streak) };
}
