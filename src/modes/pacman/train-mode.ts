import { dayOfDailySeed } from '../../app/daily/days';
import { isSameMaze } from '../../app/pacman/catalogue';
import type { Level } from '../../app/pacman/level';
import { isStoredAlike, type Versions } from '../../domain/core/codec';
import type { Difficulty } from '../../domain/core/difficulty';
import { atOnce } from '../../domain/core/work';
import type { Contacts } from '../../domain/pacman/level/contacts';
import { cellsOf, type Maze } from '../../domain/pacman/level/maze';
import type { PlayerCount } from '../../domain/pacman/round';
import { isTooLong, runOf, steeringOf } from '../../domain/pacman/runs';
import type { TrainRun } from '../../domain/pacman/train/runs-v1';
import type { TrainRound, TrainSetup } from '../../domain/pacman/train/train-round';
import type { TrainTuning } from '../../domain/pacman/train/tuning';
import { bareContacts } from '../../engine/pacman/arcade-contacts';
import { type MazeMode, resultOf, standingInPack } from './maze-mode';

// What the modes of Journey and Rush share.

export type TrainMode<Tuning extends TrainTuning, R extends TrainRound<Tuning>> = MazeMode<
  TrainSetup<Tuning>,
  R,
  TrainRun<Tuning>
>;

interface TrainRules<Tuning extends TrainTuning, R> {
  readonly id: string;
  readonly versions: Versions<TrainRun<Tuning>>;
  /** The mazes on which a round is official. */
  readonly levels: readonly Level[];
  setupFor(maze: Maze, difficulty: Difficulty, seed: number, players: PlayerCount): TrainSetup<Tuning>;
  create(setup: TrainSetup<Tuning>, contacts: Contacts): R;
  /** For a mode with a daily challenge. `level` counts from 1. */
  challengeOn?(day: string): { level: number; difficulty: Difficulty };
}

/** Each sleeper may become a ghost, which makes a tick dearer, so such a round gets fewer in proportion. */
const SLEEPERS_FOR_ALL_TICKS = 20;

export function trainMode<Tuning extends TrainTuning, R extends TrainRound<Tuning>>({
  id,
  versions,
  levels,
  setupFor,
  create,
  challengeOn,
}: TrainRules<Tuning, R>): TrainMode<Tuning, R> {
  const levelOf = (maze: Maze): Level | undefined => levels.find((each) => isSameMaze(each.maze, maze));
  return {
    game: 'pacman',
    id,
    versions,
    createRound: (setup, contacts = bareContacts()) => create(setup, contacts),
    record: (setup, round) => ({ setup, ...runOf(round, 0) }),
    setupOf: ({ run }) => run.setup,
    commandsOf: steeringOf,
    isTooLong(run) {
      const { maze } = run.setup;
      const weight = Math.max(1, cellsOf(maze, 'sleeper').length / SLEEPERS_FOR_ALL_TICKS);
      return isTooLong({ ...run, ticks: run.ticks * weight }, [maze]);
    },
    standingOf({ run, difficulty }, pack) {
      const { maze, seed, players } = run.setup;
      const level = levelOf(maze);
      const inPack = standingInPack(pack, id, maze, run);
      if (!level && !inPack) return atOnce({ unofficial: 'other-level' });
      const offered = { ...run, mazeSeed: 0, setup: setupFor(maze, difficulty, seed, players) };
      if (!isStoredAlike(versions, run, offered)) return atOnce({ unofficial: 'other-tuning' });
      const daily = dayOfDailySeed(seed);
      const challenge = daily === undefined ? undefined : challengeOn?.(daily);
      const isDaily = challenge?.difficulty === difficulty && levels[challenge.level - 1] === level && players === 1;
      return atOnce(isDaily ? { daily } : { ...inPack });
    },
    judge({ run }, round) {
      const { maze } = run.setup;
      const result = resultOf(round, run, run.setup);
      return result && { ...result, level: levelOf(maze)?.name ?? maze.name };
    },
  };
}
