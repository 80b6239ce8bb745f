import { DIFFICULTIES } from '../../domain/core/difficulty';
import type { Card } from '../../domain/robot-lab/cards';
import type { Saves } from '../saves/saves';
import { entriesIn } from '../saves/slot';
import { endlessTally } from './endless-tally';
import { CARDS_EXPLAINED } from './factory.slots';
import { starsOf } from './progress';
import { PROGRAM, SOLUTION } from './puzzle.slots';
import { PUZZLE_LIST } from './puzzle-list';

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

/** As many as the first room holds. */
const FEW_PUZZLES = 8;

export function hasSolvedLittle(saves: Saves): boolean {
  const inCampaign = PUZZLE_LIST.filter(({ id }) => starsOf(saves, id) > 0).length;
  return DIFFICULTIES.reduce((sum, each) => sum + endlessTally(saves, each).solved, inCampaign) < FEW_PUZZLES;
}
