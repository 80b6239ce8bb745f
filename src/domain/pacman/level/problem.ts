import type { Point } from '../../core/direction';
import type { CodeFault } from '../../core/share-code';

/** A place in the user's own file. Lines and columns count from 1; the tiles of a Tiled map count from 0, as in Tiled. */
export interface Place {
  readonly line?: number;
  readonly column?: number;
  readonly tile?: Point;
}

export type Cause =
  | {
      readonly code:
        | CodeFault
        | 'file-too-large'
        | 'map-too-large'
        | 'not-text'
        | 'empty'
        | 'not-a-map'
        | `is-${'zip' | 'picture' | 'replay' | 'puzzle' | 'tileset'}`
        | 'several-grids'
        | 'words-as-row'
        | 'row-as-words'
        | 'cut-in-two'
        | 'no-pacman'
        | 'no-dots'
        | 'no-reachable-dot'
        | 'key-without-gate'
        | 'gate-without-key'
        | 'lone-warp'
        | 'boss-out-of-reach'
        | `boss-needs-${'pill' | 'train' | 'key' | 'speed'}`
        | 'no-way-back';
    }
  | {
      readonly code:
        | 'too-wide'
        | 'too-tall'
        | 'too-many-ghosts'
        | 'unreachable-dots'
        | 'extra-pacmen'
        | 'too-many-warps'
        | 'too-many-bosses'
        | 'too-many-sleepers'
        | 'locked-dots';
      readonly count: number;
    }
  | {
      readonly code:
        | 'broken-map'
        | 'broken-layer'
        | 'unsupported-orientation'
        | 'unsupported-layer-format'
        | 'other-format'
        | 'unsure-place'
        | 'two-meanings'
        | 'outside-map';
      /** A name from the file, or a parser's complaint. */
      readonly detail: string;
    }
  | {
      readonly code: 'unknown-symbol';
      readonly symbol: string;
      readonly count: number;
      /** Journey's header or map property would give it a meaning. */
      readonly lacksHeader?: true;
    };

export type Problem = Cause &
  Place & {
    readonly severity: 'error' | 'warning';
    /** The cells at fault, for an editor to mark. */
    readonly cells?: readonly number[];
  };

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

/** Thrown by a reader that cannot go on. `readLevel` turns it into a problem. */
export class Unreadable extends Error {
  constructor(
    readonly fault: Cause,
    readonly place?: Place,
  ) {
    super(fault.code);
  }
}
