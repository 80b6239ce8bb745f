import type { QuestSetup } from '../../domain/dice-duel/quest/state';
import { dailySeed, numberOfDay } from '../daily/days';

/** Earned or not: the day's run lends its hero to everyone. */
const HEROES_IN_TURN = ['fox', 'boar', 'bear', 'owl'] as const;

/** A past day never changes, so a new edition or hero may join only from a later date on. */
export function dailyQuest(day: string): QuestSetup {
  const hero = HEROES_IN_TURN[numberOfDay(day) % HEROES_IN_TURN.length] ?? 'fox';
  return { edition: 1, seed: dailySeed(day), difficulty: 'normal', hero, isFirstRun: false };
}
