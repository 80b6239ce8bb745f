import type { Forfeit } from '../round/round-keeper';
import type { Saves } from '../saves/saves';
import { QUEST_SCORES } from './quest.slots';
import { addToTally } from './tally-parts';

export function keepQuestScore(saves: Saves, id: string, score: number): void {
  saves.entry(QUEST_SCORES, id).update((best = 0) => Math.max(best, score));
}

/** A duel that is given up counts as a loss, and a Quest with its score so far. */
export const forfeitDuel: Forfeit = (saves, { tally, quest, score = 0 }) => {
  if (typeof tally === 'string') addToTally(saves, tally, 1);
  if (typeof quest === 'string') keepQuestScore(saves, quest, score);
};
