import { DIFFICULTIES, type Difficulty } from '../../domain/core/difficulty';
import type { Card } from '../../domain/robot-lab/cards';
import type { Saves } from '../saves/saves';
import { entriesIn } from '../saves/slot';
import { endlessTally } from './endless-tally';
import { CARDS_EXPLAINED } from './factory.slots';
import { PROGRAM, SOLUTION } from './puzzle.slots';

/** Power and Speak work alike for every robot that wakes. */
function kindOf(card: string): string {
  return card.replace(/^(power|speak):c3po/, '$1:r2d2');
}

/** Those that the player has neither laid in the campaign nor had explained. */
export function newCards(saves: Saves, cards: readonly Card[]): Card[] {
  const laid = [PROGRAM, SOLUTION].flatMap((slot) => entriesIn(saves.all, slot).flatMap(([, row]) => row));
  const known = new Set([...laid, ...(saves.entry(CARDS_EXPLAINED).get() ?? [])].map(kindOf));
  return cards.filter((card) => !known.has(kindOf(card)));
}

export function noteExplained(saves: Saves, cards: readonly Card[]): void {
  const entry = saves.entry(CARDS_EXPLAINED);
  entry.set([...new Set([...(entry.get() ?? []), ...cards])]);
}

/** For a player who has solved nothing in Endless, or who meets new cards on a difficulty with nothing solved. */
export function needsWarmUp(saves: Saves, difficulty: Difficulty, cards: readonly Card[]): boolean {
  const hasSolved = (each: Difficulty): boolean => endlessTally(saves, each).solved > 0;
  if (difficulty === 'easy' || hasSolved(difficulty)) return false;
  return !DIFFICULTIES.some(hasSolved) || newCards(saves, cards).length > 0;
}
