import type { Die, Fight } from '../state';
import { type Entry, type Hooks, type Numbers, tableOf } from './entry';

export type Intent = 'winding-up' | 'leaping' | 'dug-in' | 'breathing';

export interface Foe extends Entry, Numbers, Hooks {
  /** From 0. */
  readonly act: number;
  readonly isBoss?: boolean;
  /** Before the fight's number, the rank and the difficulty change them: see `strengthOf`. */
  readonly points: number;
  readonly dice: number;
  readonly die: Die;
  /** What it does turn by turn, over and over. */
  readonly cycle?: readonly (Intent | undefined)[];
  /** What it does to the hero's dice: to `amount` of them each turn, or with `sticks`, after `limit` rerolls. */
  readonly trick?: 'steals' | 'webs' | 'cracks' | 'sticks' | 'haunts-blanks';
  readonly moreDice?: (fight: Fight, numbers: Numbers) => number;
}

const SOFT: Die = ['sword', 'sword', 'sword', 'sword', 'shield', 'blank'];
const EVEN: Die = ['sword', 'sword', 'sword', 'sword-2', 'shield', 'shield'];
const FIERCE: Die = ['sword', 'sword', 'sword-2', 'sword-2', 'shield', 'blank'];
const STURDY: Die = ['sword', 'sword', 'sword-2', 'sword-2', 'shield', 'shield-2'];
const ARMOURED: Die = ['sword', 'sword-2', 'sword-2', 'shield', 'shield-2', 'shield-2'];
const DEADLY: Die = ['sword', 'sword', 'sword-2', 'sword-3', 'shield', 'shield-2'];

export const FOES = tableOf<Foe, keyof Numbers | 'die'>({ amount: 1, limit: 0, die: EVEN })({
  snail: { act: 0, points: 9, dice: 2, die: SOFT },
  frog: {
    act: 0,
    points: 8,
    dice: 3,
    die: SOFT,
    cycle: ['winding-up', 'leaping'],
    tally: (clash) => clash.add('foe', 'swords', clash.totals.foe.swords * (clash.intent === 'leaping' ? 1 : -1)),
  },
  raccoon: { act: 0, points: 7, dice: 3, die: SOFT, trick: 'steals' },
  hedgehog: {
    act: 0,
    points: 7,
    dice: 2,
    amount: 2,
    tally: (clash, { amount }) => clash.add('foe', 'swords', clash.damageBy('hero') ? amount : 0),
  },
  toadstool: {
    act: 0,
    points: 7,
    dice: 3,
    die: SOFT,
    amount: 2,
    afterStrike: (clash, { amount }) => clash.heal('foe', clash.dealt ? 0 : amount),
  },
  wasp: {
    act: 0,
    points: 7,
    dice: 3,
    die: SOFT,
    tally(clash, { amount }) {
      const stings = Math.min(amount, clash.totals.foe.swords);
      clash.add('foe', 'swords', -stings);
      clash.add('foe', 'arrows', stings);
    },
  },
  wolf: {
    act: 0,
    isBoss: true,
    points: 18,
    dice: 3,
    limit: 7,
    moreDice: ({ points, maxPoints }, { limit }) => Math.floor((maxPoints - points) / limit),
  },

  bat: { act: 1, points: 17, dice: 4, die: FIERCE, afterAttack: (clash) => clash.heal('foe', clash.taken) },
  mole: {
    act: 1,
    points: 15,
    dice: 4,
    die: STURDY,
    amount: 4,
    cycle: [undefined, 'dug-in'],
    tally: (clash, { amount }) => clash.add('foe', 'shields', clash.intent ? amount : 0),
  },
  spider: { act: 1, points: 16, dice: 4, die: STURDY, amount: 2, trick: 'webs' },
  crab: {
    act: 1,
    points: 13,
    dice: 4,
    die: ARMOURED,
    limit: 4,
    afterAttack: (clash, { limit }) => clash.keepShields('foe', limit),
  },
  slime: { act: 1, points: 20, dice: 4, die: FIERCE, limit: 1, trick: 'sticks' },
  golem: { act: 1, isBoss: true, points: 35, dice: 5, die: STURDY, trick: 'cracks' },

  raven: {
    act: 2,
    points: 31,
    dice: 5,
    die: DEADLY,
    tally: (clash, { amount }) => clash.add('foe', 'swords', amount * clash.rerolls),
  },
  knight: {
    act: 2,
    points: 30,
    dice: 5,
    die: DEADLY,
    limit: 6,
    tally(clash, { limit }) {
      const through = Math.max(0, clash.totals.hero.swords - clash.totals.foe.shields);
      clash.add('foe', 'shields', through < limit ? through : 0);
    },
  },
  jester: {
    act: 2,
    points: 33,
    dice: 4,
    die: DEADLY,
    tally: (clash) => clash.add('foe', 'swords', Math.floor(clash.fight.lastStrike / 2)),
  },
  cobra: {
    act: 2,
    points: 33,
    dice: 5,
    die: DEADLY,
    afterAttack: (clash, { amount }) => clash.addPoison('hero', clash.taken ? amount : 0),
  },
  wisp: { act: 2, points: 36, dice: 5, die: DEADLY, trick: 'haunts-blanks' },
  dragon: {
    act: 2,
    isBoss: true,
    points: 80,
    dice: 5,
    die: DEADLY,
    amount: 7,
    cycle: [undefined, undefined, 'breathing'],
    tally: (clash, { amount }) => clash.add('foe', 'swords', clash.intent ? amount : 0),
  },
});

export type FoeId = keyof typeof FOES;
