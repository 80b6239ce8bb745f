import { isSame, type Result, type RunFormat, type Unofficial } from '../../domain/core/replay';
import { isOver } from '../../domain/core/rules';
import { ticksToMs } from '../../domain/core/ticks';
import type { Contacts } from '../../domain/level/contacts';
import type { Maze } from '../../domain/level/maze';
import { Arcade } from '../../domain/pacman/arcade/arcade';
import { arcadeSetup } from '../../domain/pacman/arcade/setup';
import type { Round } from '../../domain/pacman/round';
import {
  ARCADE_RUN,
  type ArcadeRun,
  isTooLong,
  playUpTo,
  type Run,
  setupOf,
  stagesOf,
  TIME_TRIAL_RUN,
  type TimeTrialRun,
} from '../../domain/pacman/runs';
import { timeTrialSetup } from '../../domain/pacman/setup';
import { TimeTrial } from '../../domain/pacman/time-trial';
import { campaign, courseFrom, FILES, isOffered, isSameMaze } from './catalogue';

/** The game's own name for a maze. The one in a replay could say anything. */
function nameOf(maze: Maze, mazeSeed: number): string | undefined {
  if (mazeSeed > 0) return `No. ${mazeSeed}`;
  const file = FILES.find((each) => isSameMaze(each.maze, maze));
  return file ? file.maze?.name || file.file : campaign().find((each) => isSameMaze(each, maze))?.name;
}

function resultOf(
  round: Round,
  run: Run,
  first: Maze,
  seed: number,
  judge: () => Unofficial | undefined,
): Result | undefined {
  const { status, score, tick, players } = playUpTo(round, run);
  if (!isOver(status) || tick !== run.ticks) return undefined;
  const level = nameOf(first, run.mazeSeed) ?? first.name;
  return {
    outcome: status,
    score,
    ticks: tick,
    timeMs: ticksToMs(tick),
    players: players.length,
    level,
    seed,
    unofficial: judge(),
  };
}

export function timeTrialFormat(newContacts: () => Contacts): RunFormat<TimeTrialRun> {
  return {
    game: 'pacman',
    modes: ['time-trial'],
    packing: TIME_TRIAL_RUN,
    isTooLong: (run) => isTooLong(run, [run.setup.maze]),
    rerun({ run, difficulty }) {
      const { maze, seed, players } = run.setup;
      const offered = { ...run, setup: timeTrialSetup(maze, difficulty, seed, players) };
      return resultOf(new TimeTrial(run.setup, newContacts()), run, maze, seed, () => {
        if (!isOffered(maze, run.mazeSeed)) return 'other-level';
        return isSame(TIME_TRIAL_RUN, run, offered) ? undefined : 'other-tuning';
      });
    },
  };
}

export function arcadeFormat(newContacts: () => Contacts): RunFormat<ArcadeRun> {
  return {
    game: 'pacman',
    modes: ['arcade', 'practice'],
    packing: ARCADE_RUN,
    isTooLong: (run) => isTooLong(run, run.mazes),
    rerun({ run, mode, difficulty }) {
      const { seed, players, mazeSeed } = run;
      const game = new Arcade(setupOf(run), newContacts());
      const first = game.board.maze;
      return resultOf(game, run, first, seed, () => {
        const isCampaign = mazeSeed === 0 && campaign().some((maze) => isSameMaze(maze, first));
        if (mode === 'practice') return 'practice';
        if (!isCampaign && !isOffered(first, mazeSeed)) return 'other-level';
        const { tuning, stageAt } = arcadeSetup(courseFrom(first, mazeSeed, seed), difficulty, seed, players);
        const offered = { ...run, tuning, ...stagesOf(game.stages.map((_, stage) => stageAt(stage))) };
        return isSame(ARCADE_RUN, run, offered) ? undefined : 'other-tuning';
      });
    },
  };
}
