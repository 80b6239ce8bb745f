// A replay code is an envelope that is the same for all games, around a run in its mode's own format.
import { type Codec, converted, fields, oneOf, packOldest, REST, type Reading, text, unpack, whole } from './codec';
import type { Difficulty } from './difficulty';
import type { Mode, ModeRound, RecordedMode } from './mode';
import type { Replay, ReplayFault, Result } from './replay';
import { isOver, stepThrough } from './rules';
import { type CodeFormat, type Inflate, readCode, writeCode } from './share-code';
import type { Work } from './work';

/** Any whole number that a seed can be. */
export const SEED: Codec<number> = converted(
  fields({ isNegative: oneOf({ 0: false, 1: true }), size: whole(0, Number.MAX_SAFE_INTEGER) }),
  (seed) => ({ isNegative: seed < 0, size: Math.abs(seed) }),
  ({ isNegative, size }) => (isNegative ? -size : size),
);

/** A replay whose run is still packed. */
export interface Envelope extends Replay<Uint8Array> {
  readonly game: string;
  readonly mode: string;
  /** The version of the mode's format. */
  readonly version: number;
}

const REPLAY_CODE: CodeFormat<Envelope> = {
  kind: 'replay',
  versions: {
    1: converted(
      fields({
        game: text(32),
        mode: text(32),
        difficulty: oneOf<Difficulty>({ 0: 'easy', 1: 'normal', 2: 'hard' }),
        speed: whole(1, 100),
        timeMs: whole(0, Number.MAX_SAFE_INTEGER),
        run: REST,
      }),
      // A mode's first version goes by its bare name, and a later one as `arcade@2`.
      (envelope: Envelope) => ({
        ...envelope,
        mode: envelope.mode + (envelope.version > 1 ? `@${envelope.version}` : ''),
      }),
      (stored) => {
        const [, mode = stored.mode, version = 1] = /^(.+)@([2-9]|[1-9]\d+)$/.exec(stored.mode) ?? [];
        return { ...stored, mode, version: Number(version) };
      },
    ),
  },
};

/** @throws RangeError for a run that no version of the mode's format can hold. */
export function writeReplay<Run>(
  { game, id, versions }: Pick<Mode<unknown, ModeRound, Run>, 'game' | 'id' | 'versions'>,
  replay: Replay<Run>,
): string {
  const { version, bytes } = packOldest(versions, replay.run);
  return writeCode(REPLAY_CODE, { ...replay, game, mode: id, version, run: bytes });
}

/** Enough to tell which mode has to open a replay. `code` may be a link or a message. */
export function readEnvelope(code: string, inflate?: Inflate): { value: Envelope } | { fault: ReplayFault } {
  return readCode(REPLAY_CODE, code, inflate);
}

/** It does not ask whether the round is over, or how long it is. */
export function unpackReplay<Run>(
  mode: Mode<unknown, ModeRound, Run>,
  { version, run: bytes, difficulty, speed, timeMs }: Envelope,
  reading?: Reading,
): { value: Replay<Run> } | { fault: ReplayFault } {
  const codec = mode.versions[version];
  if (!codec) return { fault: 'code-newer' };
  try {
    return { value: { difficulty, speed, timeMs, run: unpack(codec, bytes, reading) } };
  } catch {
    return { fault: 'code-damaged' };
  }
}

/** For a code that the game has stored for itself. Undefined where it is damaged, too long, or from a later version. */
export function readOwnReplay<Run>(mode: Mode<unknown, ModeRound, Run>, code: string): Replay<Run> | undefined {
  const envelope = readEnvelope(code);
  const read = 'value' in envelope ? unpackReplay(mode, envelope.value) : envelope;
  return 'value' in read && !mode.isTooLong?.(read.value.run) ? read.value : undefined;
}

export interface CheckedReplay<Run> {
  readonly replay: Replay<Run>;
  readonly result: Result;
}

/** Unpacks a replay and plays it through. */
export function* checkReplay<Run>(
  mode: RecordedMode<unknown, ModeRound, Run>,
  envelope: Envelope,
): Work<CheckedReplay<Run> | { fault: ReplayFault }> {
  const putOff: Work<void>[] = [];
  const read = unpackReplay(mode, envelope, { later: (work) => putOff.push(work) });
  if ('fault' in read) return read;
  try {
    for (const work of putOff) yield* work;
  } catch {
    return { fault: 'code-damaged' };
  }
  const replay = read.value;
  if (mode.isTooLong?.(replay.run)) return { fault: 'replay-too-long' };
  yield;
  const round = mode.createRound(mode.setupOf(replay));
  yield;
  yield* stepThrough(round, mode.commandsOf(replay.run));
  const result = isOver(round.status) ? mode.judge(replay, round) : undefined;
  return result ? { replay, result } : { fault: 'replay-unfinished' };
}
