// Making offers, and taking one.
import type { Random } from '../../core/random';
import type { Charm } from './content/charms';
import { contentOf } from './content/editions';
import { idsOf } from './content/entry';
import type { ItemPlan, OfferPlan } from './content/events';
import { type QuestEvent, tell } from './events';
import { gain, pay } from './items';
import type { Item, Offer, Place, Progress } from './state';
import { streamOf } from './streams';

const WORKS_ONCE: readonly Charm['perk'][] = ['die', 'max-points', 'revives'];

export function dealOffers(state: Progress, plans: readonly OfferPlan[], random: Random): Offer[] {
  const { faces, charms } = contentOf(state);
  const { setup, hero } = state;
  // The whole pools are shuffled before what the hero owns is left out, so that all players of a seed see the same order.
  const facePool = random.shuffled(idsOf(faces, setup.edition).filter((face) => faces[face].copies));
  const charmPool = random.shuffled(idsOf(charms, setup.edition)).filter((charm) => !hero.charms.includes(charm));
  // A charm that works only once may have done so already, and would cost nothing.
  const newest = hero.charms.findLast((charm) => !WORKS_ONCE.includes(charms[charm].perk));
  const draw = (plan: ItemPlan): Item[] => {
    switch (plan.type) {
      case 'any-face':
        return facePool.splice(0, 1).map((face) => ({ type: 'face', face, copies: plan.copies ?? faces[face].copies }));
      case 'any-charm':
        return charmPool.splice(0, 1).map((charm) => ({ type: 'charm', charm }));
      case 'newest-charm':
        return newest ? [{ type: 'charm', charm: newest }] : [];
      default:
        return [plan];
    }
  };
  return plans.map(({ gains, cost, chance }) => ({ gains: gains.flatMap(draw), cost: cost && draw(cost)[0], chance }));
}

export function takeOffer(state: Progress, offer: Offer, place: Place | undefined, log: QuestEvent[]): Progress {
  const paid = offer.cost ? pay(state, offer.cost, log) : state;
  if (offer.chance) {
    const isWon = streamOf(state, 'wager', state.fightsWon).fraction() < offer.chance;
    tell(log, paid, { type: 'wagered', isWon });
    if (!isWon) return paid;
  }
  return offer.gains.reduce((next, item) => gain(next, item, { type: 'offer' }, log, place), paid);
}
