import type { Clash } from '../clash';
import type { Totals } from '../events';
import { type Entry, tableOf } from './entry';

export interface Face extends Entry {
  readonly gives: Readonly<Partial<Totals>>;
  /** Towards a fumble. Above 0 it also locks its die. */
  readonly cracks: number;
  /** How many dice a reward puts it on. With 0 it is no reward. */
  readonly copies: number;
  /** Roughly in swords. The face of least worth is the first to be covered. */
  readonly worth: number;
  readonly amount: number;
  /** It counts as any face when faces are matched. */
  readonly isWild?: boolean;
  /** It acts as the nearest other face to its left. */
  readonly isMirror?: boolean;
  /** What it does besides `gives`. */
  readonly tally?: (clash: Clash, die: number, amount: number) => void;
}

export const FACES = tableOf<Face, 'gives' | 'cracks' | 'copies' | 'amount'>({
  gives: {},
  cracks: 0,
  copies: 0,
  amount: 0,
})({
  sword: { gives: { swords: 1 }, worth: 1.1 },
  'sword-2': { gives: { swords: 2 }, worth: 2.1 },
  shield: { gives: { shields: 1 }, worth: 1 },
  'shield-2': { gives: { shields: 2 }, worth: 2 },
  blank: { worth: 0 },
  crack: { cracks: 1, worth: -1 },
  'sword-3': { gives: { swords: 3 }, copies: 3, worth: 3 },
  'shield-3': { gives: { shields: 3 }, copies: 2, worth: 3 },
  'sword-shield': { gives: { swords: 2, shields: 1 }, copies: 3, worth: 3 },
  heart: { gives: { hearts: 2 }, copies: 3, worth: 3 },
  poison: { gives: { poison: 1 }, copies: 2, worth: 3 },
  venom: { gives: { poison: 3 }, copies: 1, worth: 6 },
  arrow: { gives: { arrows: 3 }, copies: 3, worth: 3.5 },
  mirror: { isMirror: true, copies: 4, worth: 2.5 },
  spikes: { gives: { shields: 2, thorns: 1 }, copies: 2, worth: 3 },
  bomb: { gives: { swords: 4 }, cracks: 1, copies: 1, worth: 3 },
  star: { gives: { swords: 2 }, isWild: true, copies: 2, worth: 2.6 },
  banner: {
    gives: { swords: 1 },
    amount: 1,
    copies: 3,
    worth: 3,
    tally(clash, die, amount) {
      for (let other = 0; other < clash.faces.length; other++)
        if (other !== die && clash.faces[other]?.gives.swords) clash.add('hero', 'swords', amount, other);
    },
  },
  frost: { copies: 3, worth: 2.4, tally: (clash) => clash.freeze() },
  bandage: { gives: { shields: 2 }, cracks: -1, copies: 2, worth: 2.5 },
});

export type FaceId = keyof typeof FACES;
