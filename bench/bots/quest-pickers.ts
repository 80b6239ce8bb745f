// How Quest's bots choose between fights. All of them put a face on its suggested place.
import type { Random } from '../../src/domain/core/random';
import type { CharmId } from '../../src/domain/dice-duel/quest/content/charms';
import { FACES, type FaceId } from '../../src/domain/dice-duel/quest/content/faces';
import { canPay } from '../../src/domain/dice-duel/quest/items';
import { placesCovered, suggestedPlace } from '../../src/domain/dice-duel/quest/placing';
import type { Item, Offer, Progress, QuestState } from '../../src/domain/dice-duel/quest/state';

type Choosing = Exclude<QuestState, { phase: 'fight' | 'over' }>;
export type Piece = FaceId | CharmId;
/** Gives the index of an offer or a road. */
export type Picker = (state: Choosing, random: Random) => number;

export const BUILDS = {
  poison: ['poison', 'venom', 'nettle', 'cauldron', 'leech'],
  thorns: ['spikes', 'shield-3', 'bramble', 'shell', 'helmet', 'hourglass'],
  cracks: ['bomb', 'bandage', 'ember', 'pebble', 'clover', 'firework'],
  matching: ['star', 'mirror', 'crown', 'cherries'],
  blades: ['sword-3', 'banner', 'arrow', 'whetstone', 'drum', 'fang', 'horn'],
} satisfies Record<string, Piece[]>;

/** Roughly what each adds to a run by itself, in points of win rate. */
const WORTH: Partial<Record<Piece, number>> = {
  ember: 16,
  helmet: 15,
  'spare-die': 16,
  crown: 14,
  nettle: 14,
  rainbow: 13,
  phoenix: 13,
  hourglass: 12,
  cherries: 12,
  shell: 7,
  honey: 6,
  fang: 8,
  clover: 8,
  apple: 8,
  feather: 7,
  firework: 9,
  heart: 8,
  mirror: 8,
  'sword-shield': 14,
  venom: 13,
  bomb: 13,
  'sword-3': 12,
};
const USUAL_WORTH = 10;

function worthOfCharm({ hero }: Progress, charm: CharmId): number {
  const isPoisoner =
    hero.charms.includes('nettle') || hero.dice.some((die) => die.includes('poison') || die.includes('venom'));
  if (charm === 'cauldron' || charm === 'leech') return isPoisoner ? 16 : 3;
  if (charm === 'acorn') return 2 * hero.dice.flat().filter((face) => face === 'blank').length;
  return WORTH[charm] ?? USUAL_WORTH;
}

function worthOf(state: Choosing, item: Item): number {
  const { hero } = state;
  switch (item.type) {
    case 'charm':
      return worthOfCharm(state, item.charm);
    case 'face': {
      const { worth, copies } = FACES[item.face];
      const covered = placesCovered(state, item, suggestedPlace(state, item));
      const gained = covered.reduce((sum, { die, side }) => sum + worth - FACES[hero.dice[die][side]].worth, 0);
      return ((WORTH[item.face] ?? USUAL_WORTH) * gained) / (worth * copies);
    }
    case 'points':
      return (15 * item.amount) / (hero.points + 3);
    case 'max-points':
      return 2.5 * item.amount;
    default:
      return 6;
  }
}

function worthOfOffer(state: Choosing, { gains, cost, chance = 1 }: Offer, wanted: readonly Piece[]): number {
  if (!canPay(state, cost)) return -Infinity;
  const room = state.hero.maxPoints - state.hero.points;
  const valued = (item: Item): number =>
    worthOf(state, item) +
    ((item.type === 'face' && wanted.includes(item.face)) || (item.type === 'charm' && wanted.includes(item.charm))
      ? 100
      : 0);
  const gained = gains
    .map((item) => (item.type === 'points' ? { ...item, amount: Math.min(room, item.amount) } : item))
    .reduce((sum, item) => sum + valued(item), 0);
  return chance * gained - (cost ? valued(cost) : 0);
}

/** Takes a wanted piece wherever one is offered, and otherwise picks soundly. */
export function seeks(wanted: readonly Piece[]): Picker {
  return (state) => {
    if (state.phase === 'road') {
      const { points, maxPoints } = state.hero;
      // An elite or an event only in good health.
      return Number(points >= 0.85 * maxPoints && state.roads[0].kind !== 'event');
    }
    const worths = state.offers.map((offer) => worthOfOffer(state, offer, wanted));
    return worths.indexOf(Math.max(...worths));
  };
}

export const soundPicks = seeks([]);

export const randomPicks: Picker = (state, random) => {
  const options =
    state.phase === 'road'
      ? [...state.roads.keys()]
      : [...state.offers.keys()].filter((option) => canPay(state, state.offers[option].cost));
  return random.pick(options) ?? 0;
};
