import { FIRST_DAY, isDay } from '../app/daily/days';
import type { PackFile } from '../app/host/messages';
import { readPack } from '../app/host/read-pack';
import type { Pack } from '../domain/core/pack';
import type { ReplayFault, Unofficial } from '../domain/core/replay';
import { workFor } from '../domain/core/work';
import codeWords from '../locales/en/play/codes';
import replayWords from '../locales/en/play/replay';
import { verify } from '../modes/verify';
import { inflateInNode } from './inflate-in-node';

export interface VerifyOptions {
  /** Refuses a setup that the game does not offer, without playing it. */
  readonly officialOnly?: boolean;
  /** Stops after this many milliseconds, with the code `over-budget`. */
  readonly budgetMs?: number;
  /** A UTC date, such as `2026-12-25`. Refuses any round but that day's challenges, without playing it. */
  readonly daily?: string;
  /** A content pack, as an object or as its text. Its levels are then official too. */
  readonly pack?: PackFile | string;
}

export interface VerifiedReplay {
  readonly ok: true;
  /** Whether the game itself offers this setup, at full speed and outside Practice. */
  readonly official: boolean;
  /** Why it is not official. */
  readonly code?: string;
  readonly message?: string;
  readonly game: string;
  readonly mode: string;
  /** In RobotLab it is the replay's own word that no hints were used. Only the length of the row is checked. */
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
  /** The id of the maze or puzzle in the `pack`, where it is one of those. */
  readonly packLevel?: string;
  readonly seed?: number;
  /** In Classic: the dice of each roll, from 1 to 20. */
  readonly dice?: number;
  /** In Quest. */
  readonly hero?: string;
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

const WORDS = {
  ...codeWords,
  ...replayWords,
  ...UNOFFICIAL_WORDS,
  'other-day': 'It is not a challenge of that day.',
  'over-budget': 'Checking the replay was stopped, because it took longer than its budget.',
};

function refuse(code: ReplayFault | Unofficial | 'other-day' | 'over-budget'): RefusedReplay {
  return { ok: false, official: false, code, message: WORDS[code] };
}

let lastPack: { readonly text: string; readonly read: Pack | string } | undefined;

/** A server gives the same pack with every replay, so the last one is kept. */
function packOf(source: PackFile | string): Pack | string {
  const text = typeof source === 'string' ? source : JSON.stringify(source);
  if (!lastPack || lastPack.text !== text) lastPack = { text, read: readPack(text) };
  return lastPack.read;
}

/**
 * Plays a replay through with the game's own rules and physics. `code` may also be a link, and may hold anything.
 * @throws TypeError only for a `budgetMs` that is no number, or a `daily` that is no date of a challenge.
 */
export function verifyReplay(code: string, options?: VerifyOptions): VerifiedReplay | RefusedReplay {
  const { officialOnly = false, budgetMs = Infinity, daily } = options ?? {};
  if (typeof budgetMs !== 'number' || Number.isNaN(budgetMs)) throw new TypeError('budgetMs must be a number');
  if (daily !== undefined && !isDay(daily))
    throw new TypeError(`daily must be a date from ${FIRST_DAY} on, written like that`);
  const pack = options?.pack === undefined || options.pack === null ? undefined : packOf(options.pack);
  if (typeof pack === 'string') return { ok: false, official: false, code: 'bad-pack', message: pack };
  const work = verify(typeof code === 'string' ? code : '', { officialOnly, daily, pack }, inflateInNode);
  const { done, value: verdict } = workFor(work, budgetMs, () => performance.now());
  if (!done) return refuse('over-budget');
  if ('fault' in verdict) return refuse(verdict.fault);
  const { unofficial, ...result } = verdict;
  return {
    ok: true,
    official: !unofficial,
    ...(unofficial && { code: unofficial, message: WORDS[unofficial] }),
    ...result,
  };
}
