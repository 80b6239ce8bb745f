// What gaining or paying an item does to the hero.
import { contentOf } from './content/editions';
import { type Cause, type QuestEvent, tell } from './events';
import { placesCovered, suggestedPlace, withFace } from './placing';
import type { HeroState, Item, Place, Progress } from './state';

/** A face goes to `place`, or else to the suggested one. */
export function gain(state: Progress, item: Item, cause: Cause, log: QuestEvent[], place?: Place): Progress {
  const { charms, spareDie } = contentOf(state);
  const { hero } = state;
  const gained = (change: Partial<HeroState>, told = item, places: readonly Place[] = []): Progress => {
    const next = { ...state, hero: { ...hero, ...change } };
    tell(log, next, { type: 'gained', item: told, places, cause });
    return next;
  };
  switch (item.type) {
    case 'face': {
      const places = placesCovered(state, item, place ?? suggestedPlace(state, item));
      return gained({ dice: withFace(hero.dice, item.face, places) }, item, places);
    }
    case 'charm': {
      const next = gained({ charms: [...hero.charms, item.charm] });
      const { perk, amount } = charms[item.charm];
      if (perk !== 'die' && perk !== 'max-points') return next;
      return gain(
        next,
        perk === 'die' ? { type: perk } : { type: perk, amount },
        { type: 'charm', charm: item.charm },
        log,
      );
    }
    case 'points': {
      const amount = Math.min(item.amount, hero.maxPoints - hero.points);
      return amount ? gained({ points: hero.points + amount }, { ...item, amount }) : state;
    }
    case 'max-points':
      return item.amount
        ? gained({ points: hero.points + item.amount, maxPoints: hero.maxPoints + item.amount })
        : state;
    default:
      return gained({ dice: [...hero.dice, spareDie] });
  }
}

/** A cost never ends a run. */
export function canPay({ hero }: Progress, cost: Item | undefined): boolean {
  if (cost?.type === 'points') return hero.points > cost.amount;
  return cost?.type !== 'max-points' || hero.maxPoints > cost.amount;
}

export function pay(state: Progress, item: Item, log: QuestEvent[]): Progress {
  const hero = { ...state.hero };
  const places = item.type === 'crack' ? [suggestedPlace(state, { type: 'face', face: 'crack', copies: 1 })] : [];
  hero.dice = withFace(hero.dice, 'crack', places);
  if (item.type === 'charm') hero.charms = hero.charms.filter((charm) => charm !== item.charm);
  if (item.type === 'points') hero.points -= item.amount;
  if (item.type === 'max-points') hero.maxPoints -= item.amount;
  hero.points = Math.min(hero.points, hero.maxPoints);
  const next = { ...state, hero };
  tell(log, next, { type: 'paid', item, places, cause: { type: 'offer' } });
  return next;
}
