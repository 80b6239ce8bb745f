import { DIFFICULTIES, type Difficulty } from './difficulty';
import { converted, fields, oneOf, type Packing, pack, REST, text, unpack, whole } from './packing';
import { type CodeFault, readCode, writeCode } from './share-code';

/** Two hours. */
export const MAX_REPLAY_TICKS = 432_000;

export type ReplayFault = CodeFault | 'unknown-game' | 'replay-too-long' | 'replay-unfinished';

/** Why a round does not count as one that the game itself offers. */
export type Unofficial = 'practice' | 'slow-speed' | 'other-level' | 'other-tuning' | 'other-opponent';

/** What every replay says about itself. */
export interface ReplayHead {
  readonly game: string;
  readonly mode: string;
  readonly difficulty: Difficulty;
  /** The slowest game speed that it was played at, in percent. */
  readonly speed: number;
  /** For a game with no clock of its own, the time that the player took. */
  readonly timeMs: number;
}

/** `run` holds a round's setup, seed and commands. */
export interface Replay<Run = unknown> extends ReplayHead {
  readonly run: Run;
}

/** What comes of playing a run through. */
export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly score: number;
  /** Ticks of the clock, or the commands of a game that goes by turns. */
  readonly ticks: number;
  /** From a game with a clock of its own. */
  readonly timeMs?: number;
  readonly players: number;
  /** The name of the maze or puzzle, where the game has those. */
  readonly level?: string;
  readonly seed?: number;
  /** Undefined where the game itself offers this setup. */
  readonly unofficial?: Unofficial;
}

/** How the runs of some of a game's modes are stored and played through. */
export interface RunFormat<Run = unknown> {
  readonly game: string;
  readonly modes: readonly string[];
  readonly packing: Packing<Run>;
  isTooLong?(run: Run): boolean;
  /** Undefined where the commands do not bring the round to its end. */
  rerun(replay: Replay<Run>): Result | undefined;
}

/** Any whole number that a seed can be. */
export const SEED: Packing<number> = converted(
  fields({ isNegative: oneOf([false, true]), size: whole(0, Number.MAX_SAFE_INTEGER) }),
  (seed) => ({ isNegative: seed < 0, size: Math.abs(seed) }),
  ({ isNegative, size }) => (isNegative ? -size : size),
);

const ENVELOPE = fields({
  game: text(32),
  mode: text(32),
  difficulty: oneOf(DIFFICULTIES),
  speed: whole(1, 100),
  timeMs: whole(0, Number.MAX_SAFE_INTEGER),
  run: REST,
});

export function writeReplay<Run>(format: RunFormat<Run>, replay: Replay<Run>): string {
  return writeCode('replay', ENVELOPE, { ...replay, run: pack(format.packing, replay.run) });
}

function readReplay(
  code: string,
  formats: readonly RunFormat[],
): { replay: Replay; format: RunFormat } | { fault: ReplayFault } {
  const read = readCode('replay', ENVELOPE, code);
  if ('fault' in read) return read;
  const { game, mode } = read.value;
  const format = formats.find((each) => each.game === game && each.modes.includes(mode));
  if (!format) return { fault: 'unknown-game' };
  try {
    const run = unpack(format.packing, read.value.run);
    return format.isTooLong?.(run) ? { fault: 'replay-too-long' } : { replay: { ...read.value, run }, format };
  } catch {
    return { fault: 'code-damaged' };
  }
}

/** Reads a replay and plays it through. */
export function checkReplay(
  code: string,
  formats: readonly RunFormat[],
): { replay: Replay; result: Result } | { fault: ReplayFault } {
  const read = readReplay(code, formats);
  if ('fault' in read) return read;
  const result = read.format.rerun(read.replay);
  return result ? { replay: read.replay, result } : { fault: 'replay-unfinished' };
}

/** Whether two values would be stored alike. */
export function isSame<T>(packing: Packing<T>, one: T, other: T): boolean {
  return pack(packing, one).join() === pack(packing, other).join();
}
