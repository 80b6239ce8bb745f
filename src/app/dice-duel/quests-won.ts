import { DIFFICULTIES } from '../../domain/core/difficulty';
import { FIGHT_COUNT, fightsIn, HERO_COUNT } from '../../domain/dice-duel/quest/score-digits';
import type { Saves } from '../saves/saves';
import { QUEST_SCORES } from './quest.slots';

/** One for each hero and difficulty. */
export function questsWon(saves: Saves): { count: number; total: number } {
  const won = saves.entries(QUEST_SCORES).filter(([, score]) => fightsIn(score) === FIGHT_COUNT);
  return { count: won.length, total: HERO_COUNT * DIFFICULTIES.length };
}
