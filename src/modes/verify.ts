import { dailySeed } from '../app/daily/days';
import { isRecorded } from '../domain/core/mode';
import type { Pack } from '../domain/core/pack';
import type { Replay, ReplayFault, Result, Standing, Unofficial } from '../domain/core/replay';
import { checkReplay, readEnvelope, unpackReplay } from '../domain/core/replay-code';
import type { Inflate } from '../domain/core/share-code';
import type { Work } from '../domain/core/work';
import { findMode } from './all-modes';

export type Verdict =
  | (Result & Standing & Pick<Replay, 'difficulty'> & { game: string; mode: string; timeMs: number })
  | { readonly fault: ReplayFault | Unofficial | 'other-day' };

export interface Demands {
  readonly officialOnly?: boolean;
  /** The date whose challenge it must be. */
  readonly daily?: string;
  readonly pack?: Pack;
}

/**
 * Of a run, before its commands. The largest is Arcade's on generated mazes: this holds 500, and nobody can clear as
 * many in two hours. A pack's maze is stored once, and is smaller.
 */
const MOST_OFFICIAL_SETUP_BYTES = 320_000;

/** Asks first whether the game offers the setup, since that is cheap, and then plays the round through. */
export function* verify(code: string, { daily, officialOnly, pack }: Demands, inflate: Inflate): Work<Verdict> {
  const envelope = readEnvelope(code, inflate);
  if ('fault' in envelope) return envelope;
  const { game, mode, difficulty, speed, timeMs, run } = envelope.value;
  const rules = findMode(game, mode);
  if (!rules || !isRecorded(rules)) return { fault: 'unknown-game' };
  // A pack's puzzle may be of any size.
  const reach = officialOnly && !(pack && mode === 'puzzles') ? MOST_OFFICIAL_SETUP_BYTES : Infinity;
  yield;
  const skimmed = unpackReplay(rules, envelope.value, { later: () => undefined, reach });
  if ('fault' in skimmed) {
    const isBeyond = skimmed.fault === 'code-damaged' && run.length > reach;
    return isBeyond ? { fault: daily ? 'other-day' : 'other-level' } : skimmed;
  }
  // The seed comes first, since judging another seed's setup may mean generating its puzzle.
  if (daily && Object(rules.setupOf(skimmed.value)).seed !== dailySeed(daily)) return { fault: 'other-day' };
  const standing = yield* rules.standingOf(skimmed.value, pack);
  const slow = speed < 100 ? 'slow-speed' : undefined;
  const known = standing.unofficial ?? slow;
  if (officialOnly && known) return { fault: known };
  if (daily && standing.daily !== daily) return { fault: 'other-day' };

  yield;
  const checked = yield* checkReplay(rules, envelope.value);
  if ('fault' in checked) return checked;
  const { result } = checked;
  const unofficial = standing.unofficial ?? result.unofficial ?? slow;
  if (officialOnly && unofficial) return { fault: unofficial };
  return { game, mode, difficulty, ...result, ...standing, unofficial, timeMs: result.timeMs ?? timeMs };
}
