import type { Ghost } from './ghost';
import type { Cell } from './level/maze';
import type { Pacman } from './pacman';

export type PacmanEvent =
  | { readonly type: 'started' | 'power-ended' | 'won' | 'lost' | 'cleared' | 'extra-life' | 'revived' | 'lined-up' }
  | {
      readonly type: 'dot-eaten' | 'pill-eaten' | 'pill-appeared' | 'pill-destroyed' | 'bonus-appeared';
      readonly cell: Cell;
    }
  | { readonly type: 'bonus-eaten'; readonly cell: Cell; readonly points: number }
  /** `cell` is where it happened, if the ghost is no longer there. */
  | { readonly type: 'ghost-eaten'; readonly ghost: Ghost; readonly points: number; readonly cell?: Cell }
  | { readonly type: 'caught'; readonly pacman: Pacman }
  | TrainEvent;

/** What only Journey and Rush have. */
export type TrainEvent =
  | { readonly type: 'woke' | 'key-taken' | 'gate-opened' | 'warped' | 'boosted' | 'dozed-off'; readonly cell: Cell }
  | { readonly type: 'boss-warning' | 'boss-charge' | 'boss-crash' | 'boss-hit' | 'boss-beaten'; readonly cell: Cell }
  | { readonly type: 'half-cleared' | 'trail-laid' | 'slow-motion' | 'last-seconds' }
  | { readonly type: 'multiplier' | 'chain-broken'; readonly multiplier: number }
  | { readonly type: 'hurt'; readonly pacman: Pacman }
  /** `count` is how many have been eaten on this pill. */
  | { readonly type: 'follower-eaten'; readonly ghost: Ghost; readonly points: number; readonly count: number }
  | { readonly type: 'train-eaten'; readonly pacman: Pacman; readonly points: number; readonly count: number };
