import { differentFaces, equalFaces, pairs } from '../matching';
import { type Entry, type Hooks, type Numbers, tableOf } from './entry';

export interface Charm extends Entry, Numbers, Hooks {
  /** A fumble silences a charm's `tally`, unless it is steady. */
  readonly isSteady?: boolean;
  /** What it does outside the hooks, by `amount`. */
  readonly perk?: 'forgives' | 'more-cracks' | 'heals-after-win' | 'revives' | 'max-points' | 'die';
}

export const CHARMS = tableOf<Charm, keyof Numbers>({ amount: 1, limit: 0 })({
  feather: { perk: 'forgives' },
  bramble: {
    limit: 3,
    afterAttack: (clash, { limit }) => clash.hurt('foe', Math.min(limit, clash.spareShields('hero'))),
  },
  ember: {
    amount: 2,
    tally: (clash, { amount }) => clash.add('hero', 'swords', amount * Math.max(0, clash.cracks - 1)),
  },
  crown: {
    limit: 3,
    tally(clash, { limit }) {
      for (let die = 0; die < clash.faces.length; die++)
        if (equalFaces(clash.faces, die) >= limit) clash.countDie(die, die);
    },
  },
  cherries: { tally: (clash, { amount }) => clash.add('hero', 'swords', amount * pairs(clash.faces)) },
  rainbow: {
    amount: 2,
    limit: 5,
    tally(clash, { amount, limit }) {
      if (differentFaces(clash.faces) < limit) return;
      clash.add('hero', 'swords', amount);
      clash.add('hero', 'shields', amount);
    },
  },
  nettle: {
    limit: 6,
    afterStrike: (clash, { amount, limit }) => clash.addPoison('foe', clash.dealt >= limit ? amount : 0),
  },
  cauldron: { afterPoison: (clash, { amount }) => clash.addPoison('foe', amount) },
  leech: { afterPoison: (clash, { amount }) => clash.heal('hero', amount) },
  shell: { limit: 4, afterAttack: (clash, { limit }) => clash.keepShields('hero', limit) },
  helmet: {
    amount: 2,
    isSteady: true,
    tally: (clash, { amount }) =>
      clash.add('hero', 'shields', clash.faces.some((face) => face?.gives.shields) ? 0 : amount),
  },
  whetstone: {
    amount: 4,
    tally: (clash, { amount }) => clash.add('hero', 'swords', clash.fight.turn > 1 ? 0 : amount),
  },
  drum: {
    limit: 2,
    tally: (clash, { amount, limit }) => clash.add('hero', 'swords', Math.min(limit, amount * clash.rerolls)),
  },
  hourglass: { amount: 2, tally: (clash, { amount }) => clash.add('hero', 'shields', clash.rerolls ? 0 : amount) },
  clover: { perk: 'more-cracks' },
  pebble: { tally: (clash, { amount }) => clash.add('hero', 'shields', amount * Math.max(0, clash.cracks - 1)) },
  firework: { amount: 12, afterStrike: (clash, { amount }) => clash.hurt('foe', clash.isFumble ? amount : 0) },
  acorn: {
    amount: 1,
    tally(clash, { amount }) {
      clash.add('hero', 'swords', amount * clash.blanks);
      clash.add('hero', 'shields', amount * clash.blanks);
    },
  },
  honey: { perk: 'heals-after-win', amount: 4 },
  apple: { perk: 'max-points', amount: 4 },
  fang: {
    amount: 2,
    limit: 8,
    afterStrike: (clash, { amount, limit }) => clash.heal('hero', clash.dealt >= limit ? amount : 0),
  },
  phoenix: { perk: 'revives', amount: 3 },
  horn: {
    amount: 3,
    tally: (clash, { amount }) =>
      clash.add('hero', 'swords', 2 * clash.points.hero <= clash.maxPoints.hero ? amount : 0),
  },
  'spare-die': { perk: 'die' },
});

export type CharmId = keyof typeof CHARMS;
