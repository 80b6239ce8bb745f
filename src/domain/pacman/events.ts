import type { Cell } from '../level/maze';
import type { Ghost } from './ghost';

export type PacmanEvent =
  | { readonly type: 'started' | 'power-ended' | 'won' | 'lost' }
  | { readonly type: 'dot-eaten' | 'pill-eaten' | 'pill-appeared' | 'pill-destroyed'; readonly cell: Cell }
  | { readonly type: 'ghost-eaten'; readonly ghost: Ghost; readonly withDot: boolean };
