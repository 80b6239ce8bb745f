// What the game and the page around it say to each other. On the wire, each also carries `trio: 1`.
// Only types live here, so that the embed element can share them and still depend on nothing.
import type { Difficulty } from '../../domain/core/difficulty';

export interface RoundName {
  readonly game: string;
  readonly mode: string;
  readonly difficulty: Difficulty;
  /** The UTC date, such as `2026-12-25`, in a daily challenge. */
  readonly daily?: string;
}

export interface RoundRequest extends Partial<RoundName> {
  readonly game: string;
  /** The number of a maze or puzzle, from 1. */
  readonly level?: number;
  readonly seed?: number;
}

export interface RoundResult extends RoundName {
  readonly outcome: 'won' | 'lost';
  readonly score: number;
  /** From the first move to the end, without pauses. */
  readonly timeMs: number;
  /** A code for `verifyReplay`, or for `#replay=`. */
  readonly replay: string;
}

export type HostMessage =
  | { readonly type: 'connect' | 'pause' | 'resume' }
  | ({ readonly type: 'start' } & RoundRequest)
  | { readonly type: 'mute'; readonly muted: boolean }
  | { readonly type: 'gamepad'; readonly when: 'always' | 'focused' };

export type GameMessage =
  | { readonly type: 'ready' }
  | ({ readonly type: 'start' } & RoundName)
  | { readonly type: 'pause' }
  | { readonly type: 'resume' }
  | { readonly type: 'score'; readonly game: string; readonly score: number }
  | ({ readonly type: 'end' } & RoundResult)
  | { readonly type: 'badge'; readonly id: string }
  | { readonly type: 'quit' }
  | { readonly type: 'error'; readonly message: string };
