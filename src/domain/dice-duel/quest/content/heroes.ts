import type { Die } from '../state';
import type { CharmId } from './charms';
import { type Entry, tableOf } from './entry';

export interface Hero extends Entry {
  readonly points: number;
  readonly dice: readonly Die[];
  readonly charm: CharmId;
  /** A run that reaches either figure earns the hero. Left out for one who is there from the start. */
  readonly earnedBy?: { readonly fightsWon: number; readonly bestTurn?: number };
}

/** Weakest first, and alike on all dice, because a reward covers the same side of several. */
const PLAIN_DIE: Die = ['blank', 'shield', 'sword', 'shield-2', 'sword-2', 'crack'];
export const SPARE_DIE: Die = ['blank', 'shield', 'sword', 'blank', 'sword', 'crack'];
const WILD_DIE: Die = ['blank', 'sword', 'sword', 'crack', 'sword-3', 'crack'];
const SPIKED_DIE: Die = ['blank', 'shield', 'shield', 'sword', 'spikes', 'crack'];
const POISON_DIE: Die = ['blank', 'shield', 'sword', 'shield-2', 'poison', 'crack'];
const STAR_DIE: Die = ['blank', 'shield', 'sword', 'star', 'sword-2', 'crack'];

export const HEROES = tableOf<Hero>({})({
  fox: { points: 10, charm: 'feather', dice: [PLAIN_DIE, PLAIN_DIE, PLAIN_DIE, PLAIN_DIE, PLAIN_DIE] },
  boar: {
    points: 9,
    charm: 'ember',
    dice: [PLAIN_DIE, PLAIN_DIE, PLAIN_DIE, PLAIN_DIE, WILD_DIE],
    earnedBy: { fightsWon: 3 },
  },
  bear: {
    points: 10,
    charm: 'bramble',
    dice: [PLAIN_DIE, PLAIN_DIE, PLAIN_DIE, PLAIN_DIE, SPIKED_DIE],
    earnedBy: { fightsWon: 6 },
  },
  owl: {
    points: 7,
    charm: 'cherries',
    dice: [PLAIN_DIE, PLAIN_DIE, PLAIN_DIE, STAR_DIE, POISON_DIE],
    earnedBy: { fightsWon: 9, bestTurn: 20 },
  },
});

export type HeroId = keyof typeof HEROES;
