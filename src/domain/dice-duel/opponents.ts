import type { Difficulty } from '../core/difficulty';

/** How an opponent chooses between Strike and Press. */
export type Temper =
  /** Unless it can knock out, it presses at random: with one chance as a rule, and another on its last shield. */
  | { readonly kind: 'reckless'; readonly usually: number; readonly onLastShield: number }
  /** The closer the two choices, the likelier a slip, and the more so at a higher temperature. */
  | { readonly kind: 'decent'; readonly temperature: number }
  | { readonly kind: 'perfect' };

export interface Opponent {
  /** The first word of its keys in the banter catalogue. */
  readonly id: 'blaze' | 'bruno' | 'sage';
  readonly name: string;
  readonly picture: string;
  readonly temper: Temper;
}

/** The computer opponent for each difficulty. */
export const OPPONENTS: Readonly<Record<Difficulty, Opponent>> = {
  easy: { id: 'blaze', name: 'Blaze', picture: 'boar', temper: { kind: 'reckless', usually: 0.85, onLastShield: 0.3 } },
  normal: { id: 'bruno', name: 'Bruno', picture: 'bear', temper: { kind: 'decent', temperature: 0.15 } },
  hard: { id: 'sage', name: 'Sage', picture: 'owl', temper: { kind: 'perfect' } },
};
