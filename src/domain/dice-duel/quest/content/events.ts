import type { Item } from '../state';
import { type Entry, tableOf } from './entry';

/** An item, or one that is drawn when the offer is made. `newest-charm` is a cost. */
export type ItemPlan =
  Item | { readonly type: 'any-face'; readonly copies?: number } | { readonly type: 'any-charm' | 'newest-charm' };

export interface OfferPlan {
  readonly gains: readonly ItemPlan[];
  readonly cost?: ItemPlan;
  readonly chance?: number;
}

export interface ChanceEvent extends Entry {
  /** The first is free, so that there is always a way on. */
  readonly offers: readonly [OfferPlan, OfferPlan];
}

const points = (amount: number): Item => ({ type: 'points', amount });
const maxPoints = (amount: number): Item => ({ type: 'max-points', amount });
const ANY_FACE: ItemPlan = { type: 'any-face' };
const ANY_CHARM: ItemPlan = { type: 'any-charm' };

export const EVENTS = tableOf<ChanceEvent>({})({
  well: { offers: [{ gains: [points(4)] }, { cost: maxPoints(2), gains: [ANY_CHARM] }] },
  smith: {
    offers: [
      { gains: [{ type: 'face', face: 'shield-3', copies: 2 }] },
      { cost: points(3), gains: [{ type: 'face', face: 'sword-3', copies: 4 }] },
    ],
  },
  pedlar: {
    offers: [
      { gains: [{ type: 'any-face', copies: 2 }] },
      { cost: { type: 'newest-charm' }, gains: [ANY_CHARM, ANY_CHARM] },
    ],
  },
  shrine: { offers: [{ gains: [maxPoints(2)] }, { cost: { type: 'crack' }, gains: [maxPoints(5)] }] },
  chest: { offers: [{ gains: [{ type: 'any-face', copies: 1 }] }, { cost: points(4), gains: [ANY_CHARM] }] },
  gambler: {
    offers: [{ gains: [points(3)] }, { cost: points(2), chance: 0.5, gains: [{ type: 'any-face', copies: 5 }] }],
  },
});

export type EventId = keyof typeof EVENTS;

export const CAMP: readonly OfferPlan[] = [{ gains: [points(8)] }, { gains: [ANY_FACE] }];

/** By the picks that are left: the last one after any fight, and the one before it after an elite or a boss. */
export const REWARDS: readonly (readonly OfferPlan[])[] = [
  [ANY_FACE, ANY_CHARM, ANY_FACE],
  [ANY_CHARM, ANY_CHARM, ANY_CHARM],
].map((items) => items.map((item) => ({ gains: [item] })));
