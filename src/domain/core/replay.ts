import type { Difficulty } from './difficulty';
import type { CodeFault } from './share-code';

/** Two hours. */
export const MAX_REPLAY_TICKS = 432_000;

export type ReplayFault = CodeFault | 'unknown-game' | 'replay-too-long' | 'replay-unfinished';

/** Why a round does not count as one that the game itself offers. */
export type Unofficial = 'practice' | 'slow-speed' | 'other-level' | 'other-tuning' | 'other-opponent';

/** What a replay says about how its round was played. */
export interface ReplayHead {
  readonly difficulty: Difficulty;
  /** The slowest game speed that it was played at, in percent. */
  readonly speed: number;
  /** For a game with no clock of its own, the time that the player took. */
  readonly timeMs: number;
}

/** `run` holds a round's setup, seed and commands. */
export interface Replay<Run = unknown> extends ReplayHead {
  readonly run: Run;
}

/** What comes of playing a run through. */
export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly score: number;
  /** Ticks of the clock, or the commands of a game that goes by turns. */
  readonly ticks: number;
  /** From a game with a clock of its own. */
  readonly timeMs?: number;
  readonly players: number;
  /** The name of the maze or puzzle, where the game has those. */
  readonly level?: string;
  readonly seed?: number;
  /** How many dice a roll has, where the player chooses that. */
  readonly dice?: number;
  /** The hero, where the player chooses one. */
  readonly hero?: string;
  /** Set where playing has shown what the setup alone does not. */
  readonly unofficial?: Unofficial;
}

/** Whether the game itself offers a setup. */
export interface Standing {
  /** For a level of the content pack: its id there, and a maze's name there. */
  readonly packLevel?: string;
  readonly level?: string;
  /** Undefined where it does. */
  readonly unofficial?: Unofficial;
  /** The date, where the setup is a daily challenge's. */
  readonly daily?: string;
}
