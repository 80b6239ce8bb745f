import { isRecorded } from '../domain/core/mode';
import type { ReplayFault, Unofficial } from '../domain/core/replay';
import { checkReplay, readEnvelope } from '../domain/core/replay-code';
import codeWords from '../locales/en/play/codes';
import replayWords from '../locales/en/play/replay';
import { findMode } from '../modes/all-modes';

export interface VerifiedReplay {
  readonly ok: true;
  /** Whether the game itself offers this setup, at full speed and outside Practice. */
  readonly official: boolean;
  /** Why it is not official. */
  readonly code?: string;
  readonly message?: string;
  readonly game: string;
  readonly mode: string;
  readonly difficulty: 'easy' | 'normal' | 'hard';
  readonly outcome: 'won' | 'lost';
  readonly score: number;
  /** In Pacman it follows from the ticks. In the other games it is the replay's own word. */
  readonly timeMs: number;
  /** Ticks in Pacman, commands in DiceDuel, and cards in RobotLab. */
  readonly ticks: number;
  readonly players: number;
  /** The name of the first maze, or the id of the puzzle. */
  readonly level?: string;
  readonly seed?: number;
  /** The UTC date, such as `2026-12-25`, where the round is that day's challenge. */
  readonly daily?: string;
}

export interface RefusedReplay {
  readonly ok: false;
  readonly official: false;
  readonly code: string;
  readonly message: string;
}

const UNOFFICIAL_WORDS: Readonly<Record<Unofficial, string>> = {
  practice: 'It was played in Practice.',
  'slow-speed': 'It was played at a slower game speed.',
  'other-level': 'Its maze or puzzle is not one of this version.',
  'other-tuning': 'Its speeds, lives or other numbers are not those of its difficulty in this version.',
  'other-opponent': 'The computer does not make these choices in this version.',
};

function refuse(code: ReplayFault): RefusedReplay {
  return { ok: false, official: false, code, message: { ...codeWords, ...replayWords }[code] };
}

/** Plays a replay through with the game's own rules and physics. `code` may also be a link. It never throws for bad input. */
export function verifyReplay(code: string): VerifiedReplay | RefusedReplay {
  const envelope = readEnvelope(typeof code === 'string' ? code : '');
  if ('fault' in envelope) return refuse(envelope.fault);
  const { game, mode, difficulty, speed, timeMs } = envelope.value;
  const rules = findMode(game, mode);
  if (!rules || !isRecorded(rules)) return refuse('unknown-game');
  const checked = checkReplay(rules, envelope.value);
  if ('fault' in checked) return refuse(checked.fault);
  const { unofficial = speed < 100 ? 'slow-speed' : undefined, ...result } = checked.result;
  return {
    ok: true,
    official: !unofficial,
    ...(unofficial && { code: unofficial, message: UNOFFICIAL_WORDS[unofficial] }),
    game,
    mode,
    difficulty,
    ...result,
    timeMs: result.timeMs ?? timeMs,
  };
}
