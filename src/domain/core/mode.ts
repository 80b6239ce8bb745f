// The contract between a mode's rules and everything that runs them: scenes, replays, bots and a portal's server.
import type { Versions } from './codec';
import type { Pack } from './pack';
import type { Replay, Result, Standing } from './replay';
import { isOver, type Rules, type Snapshots } from './rules';
import type { Work } from './work';

export type ModeRound = Rules<unknown, unknown> & Snapshots<unknown>;
export type CommandOf<Round extends ModeRound> = Parameters<Round['step']>[0];

/** A `Run` is a round's setup and commands in the shape that is stored, whether the round is over or not. */
export interface Mode<Setup = unknown, Round extends ModeRound = ModeRound, Run = unknown> {
  readonly game: string;
  /** Its name in addresses, messages and replays. */
  readonly id: string;
  /** Its rounds count for nothing. */
  readonly isPractice?: boolean;
  /** The setup holds the seed, and every number that decides the outcome. */
  createRound(setup: Setup): Round;
  readonly versions: Versions<Run>;
  record(setup: Setup, round: Round): Run;
  setupOf(replay: Replay<Run>): Setup;
  /** Where going on with a round needs more than its run holds, such as the mazes still to come. */
  setupToContinue?(replay: Replay<Run>): Setup;
  /** One for each step. */
  commandsOf(run: Run): readonly CommandOf<Round>[];
  /** Asked before anything is played. */
  isTooLong?(run: Run): boolean;
}

/** A mode whose rounds end, and leave a replay. */
export interface RecordedMode<Setup = unknown, Round extends ModeRound = ModeRound, Run = unknown>
  extends Mode<Setup, Round, Run> {
  /** Goes by the setup alone. The run is only skimmed, so it may be unplayable, and lacks Pacman's turns. */
  standingOf(replay: Replay<Run>, pack?: Pack): Work<Standing>;
  /** The result of a replayed round that is over. Undefined if it did not end where the run says. */
  judge(replay: Replay<Run>, round: Round): Result | undefined;
}

export function isRecorded(mode: Mode): mode is RecordedMode {
  return 'judge' in mode;
}

export function setupToContinue<Setup, Run>(mode: Mode<Setup, ModeRound, Run>, replay: Replay<Run>): Setup {
  return mode.setupToContinue?.(replay) ?? mode.setupOf(replay);
}

/** Gives a round these commands, for as long as it lasts. */
export function playAll<Round extends ModeRound>(round: Round, commands: readonly CommandOf<Round>[]): Round {
  for (const command of commands) {
    if (isOver(round.status)) break;
    round.step(command);
  }
  return round;
}
