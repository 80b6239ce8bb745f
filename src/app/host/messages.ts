// What the game and the page around it say to each other. On the wire, each also carries `trio: 1`.
// Only types live here, so that the embed element can share them and still depend on nothing.
import type { Difficulty } from '../../domain/core/difficulty';

export interface RoundName {
  readonly game: string;
  readonly mode: string;
  readonly difficulty: Difficulty;
  /** The UTC date, such as `2026-12-25`, in a daily challenge. */
  readonly daily?: string;
  /** The number of its maze or puzzle, from 1, where it has one. */
  readonly level?: number;
  /** Where chance has a part in it. */
  readonly seed?: number;
}

export interface RoundRequest extends Partial<RoundName> {
  readonly game: string;
}

export interface RoundResult extends RoundName {
  readonly outcome: 'won' | 'lost';
  readonly score: number;
  /** From the first move to the end, without pauses. */
  readonly timeMs: number;
  /** A code for `verifyReplay`, or for `#replay=`. */
  readonly replay: string;
}

export type Feature = 'quit' | 'share' | 'editor' | 'language' | 'fullscreen' | 'daily';

export type ColorToken =
  | 'ink'
  | 'dusk'
  | 'panel'
  | 'raised'
  | 'line'
  | 'text'
  | 'soft-text'
  | 'gold'
  | 'violet'
  | 'pacman'
  | 'dice-duel'
  | 'robot-lab';

export interface Brand {
  readonly title?: string;
  /** A `data:` image. */
  readonly logo?: string;
  /** Opaque CSS colours. */
  readonly colors?: Readonly<Partial<Record<ColorToken, string>>>;
}

/** What `trio-arcade pack` writes. */
export interface PackFile {
  readonly trioPack: number;
  readonly title: string;
  readonly mazes: readonly { readonly id: string; readonly code: string }[];
  readonly puzzles: readonly { readonly id: string; readonly code: string }[];
}

/** A field that is left out stays as it is, and `null` takes one back. */
export interface Configuration {
  readonly player?: { readonly name: string } | null;
  /** The http(s) address that share links are built on. */
  readonly shareUrl?: string | null;
  /** Whether the game sends `break` between rounds, and waits for `continue`. */
  readonly breaks?: boolean;
  /** Features, and names of modes. */
  readonly hide?: readonly (Feature | (string & {}))[] | null;
  readonly brand?: Brand | null;
  /** As an object, or as its text. */
  readonly pack?: PackFile | string | null;
}

export interface LeaderboardRow {
  readonly name: string;
  readonly score: number;
  readonly isYou?: boolean;
  /** Where that is not its place in the list. */
  readonly rank?: number;
}

export interface Leaderboard {
  readonly title: string;
  readonly rows: readonly LeaderboardRow[];
}

export type HostMessage =
  | { readonly type: 'connect' | 'pause' | 'resume' | 'continue' }
  | ({ readonly type: 'configure' } & Configuration)
  | { readonly type: 'load'; readonly save: string | null; readonly account?: string }
  | ({ readonly type: 'leaderboard' } & Leaderboard)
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
  | { readonly type: 'save'; readonly save: string; readonly account?: string }
  | { readonly type: 'break' }
  | { readonly type: 'error'; readonly message: string };
