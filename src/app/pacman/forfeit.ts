import * as v from 'valibot';
import type { Forfeit } from '../round/round-keeper';
import type { Saves } from '../saves/saves';
import { enterScore, type Ranking } from './high-scores';
import { PLAYER_NAME } from './records.slots';

const ScoreStake = v.object({ table: v.string(), score: v.number(), level: v.number() });

/** Puts a score in its table, under the name that the player gave last. */
export function enterOwnScore(saves: Saves, { table, score, level }: v.InferOutput<typeof ScoreStake>): Ranking {
  return enterScore(saves, table, { name: saves.entry(PLAYER_NAME).get() ?? '', score, level });
}

/** A game for points has no last maze, so stopping is as good an end as losing. */
export const forfeitScore: Forfeit = (saves, stake) => {
  if (v.is(ScoreStake, stake)) enterOwnScore(saves, stake);
};
