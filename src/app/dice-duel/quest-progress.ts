// What lasts from one run of Quest to the next.

import { idsOf } from '../../domain/dice-duel/quest/content/entry';
import { HEROES, type HeroId } from '../../domain/dice-duel/quest/content/heroes';
import { heroesEarned } from '../../domain/dice-duel/quest/results';
import type { Progress, QuestSetup } from '../../domain/dice-duel/quest/state';
import type { Saves } from '../saves/saves';
import { QUEST_FEATS, QUEST_HERO, QUEST_SCORES } from './quest.slots';

type Feats = Pick<Progress, 'fightsWon' | 'bestTurn'>;

export function featsOf(saves: Saves): Feats {
  const feat = (name: keyof Feats): number => saves.entry(QUEST_FEATS, name).get() ?? 0;
  return { fightsWon: feat('fightsWon'), bestTurn: feat('bestTurn') };
}

/** Called as a run goes, so that a hero who is earned stays earned however it ends. */
export function keepFeats(saves: Saves, run: Feats): void {
  const before = featsOf(saves);
  for (const name of ['fightsWon', 'bestTurn'] as const)
    if (run[name] > before[name]) saves.entry(QUEST_FEATS, name).update((best = 0) => Math.max(best, run[name]));
}

export function openHeroes(saves: Saves): HeroId[] {
  const earned = heroesEarned(featsOf(saves));
  return idsOf(HEROES).filter((hero) => !HEROES[hero].earnedBy || earned.includes(hero));
}

export function nextHero(saves: Saves): HeroId | undefined {
  const open = openHeroes(saves);
  return idsOf(HEROES).find((hero) => !open.includes(hero));
}

export function chosenHero(saves: Saves): HeroId {
  return openHeroes(saves).find((hero) => hero === saves.entry(QUEST_HERO).get()) ?? 'fox';
}

export function scoreId({ hero, difficulty }: Pick<QuestSetup, 'hero' | 'difficulty'>): string {
  return `${hero}/${difficulty}`;
}

export function bestScore(saves: Saves, setup: Pick<QuestSetup, 'hero' | 'difficulty'>): number | undefined {
  return saves.entry(QUEST_SCORES, scoreId(setup)).get();
}
