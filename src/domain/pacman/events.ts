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
  | { readonly type: 'ghost-eaten'; readonly ghost: Ghost; readonly points: number }
  | { readonly type: 'caught'; readonly pacman: Pacman };
