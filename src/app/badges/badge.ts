import type english from '../../locales/en/play/badges';
import type { PlayEvent } from '../round/play-events';
import type { Saves } from '../saves/saves';

type IdsAfter<Start extends string, Key = keyof typeof english> = Key extends `${Start} ${infer Id}` ? Id : never;

/** Ids are permanent: saves and hosts keep them. */
export type BadgeId = IdsAfter<'name'>;
export type LookId = IdsAfter<'look'>;

/** How far a player has come. A badge without a `goal` takes yes or no. */
export type Reach = number | boolean;

export interface Badge {
  readonly id: BadgeId;
  readonly picture: string;
  /** How hard it is: bronze, silver or gold. */
  readonly tier: 1 | 2 | 3;
  /** Where it is earned: modes, or `editor` or `daily`. It hears their events, and their results suggest it first. */
  readonly modes: readonly string[];
  /** Nobody can aim for it, so no result suggests it. */
  readonly isLuck?: boolean;
  readonly goal?: number;
  readonly looks?: readonly LookId[];
  /** What the player's records prove. */
  inSave?(saves: Saves): Reach;
  /** Makes a judge for one round. It misses what came before a Continue, so it must never reward an absence. */
  inRound?(): (event: PlayEvent) => Reach;
}

/** A look is an overlay on one picture, and changes no rule. */
export type LookKind = 'hero' | 'dice' | 'crates';

export const LOOKS: Readonly<Record<LookKind, readonly LookId[]>> = {
  hero: ['party-hat', 'horns', 'top-hat', 'flower', 'crown'],
  dice: ['mint', 'ivy', 'starlit', 'daisies', 'gilded'],
  crates: ['eyes', 'gift', 'snow', 'blossom', 'jewels'],
};

export const LOOKS_IN: Readonly<Record<string, LookKind>> = {
  pacman: 'hero',
  'dice-duel': 'dice',
  'robot-lab': 'crates',
};
