/** A place in the user's own file, counted from 1. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

export type Cause =
  | { readonly code: 'file-too-large' | 'not-text' | 'empty' | 'no-pacman' | 'no-dots' | 'no-reachable-dot' }
  | {
      readonly code: 'too-wide' | 'too-tall' | 'too-many-ghosts' | 'unreachable-dots' | 'extra-pacmen';
      readonly count: number;
    }
  | { readonly code: 'unknown-symbol'; readonly symbol: string; readonly count: number };

export type Problem = Cause & Partial<Place> & { readonly severity: 'error' | 'warning' };

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
