import type { Stake } from '../../../app/round/unfinished';
import type { Difficulty } from '../../../domain/core/difficulty';

// What sets one of Pacman's modes apart on the screen. The two scenes do the rest alike for all.

import type { ComponentChildren } from 'preact';
import type { App } from '../../../app/app';
import type { Level, PlayableLevel } from '../../../app/pacman/level';
import type { Result } from '../../../domain/core/replay';
import type { Rules } from '../../../domain/core/rules';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Contacts } from '../../../domain/pacman/level/contacts';
import type { Maze } from '../../../domain/pacman/level/maze';
import type { PlayerCount, Round, Steering } from '../../../domain/pacman/round';
import type { Run } from '../../../domain/pacman/runs';
import type { Extras } from '../../../entities/pacman/round-view';
import type { MazeMode, MazeRound } from '../../../modes/pacman/maze-mode';
import type { ActionHandlers } from '../../../ui/layers';
import type { PlayRequest } from '../../common/mode-view';
import type { Friend } from './race-verdict';
import type { Scoreboard, ToBeat } from './scoreboard';

/** `Streak` is what one round hands to the next, such as the run to beat. */
export interface MazeRequest<Streak = unknown> extends PlayRequest {
  readonly level: PlayableLevel;
  /** The level's number, or 0 for a maze that has none. */
  readonly number: number;
  readonly isCoop: boolean;
  /** Set in a race against a friend's replay, which is played on that replay's seed. */
  readonly friend?: Friend;

  /** Set in a test of the editor's draft. */
  readonly toEditor?: () => void;
  readonly streak?: Streak;
}

export interface RoundContext<Streak = unknown, Setup = unknown> {
  /** The setup of a round that is being continued. */
  readonly continued?: Setup;
  readonly app: App;
  readonly request: MazeRequest<Streak>;
  readonly seed: number;
  readonly players: PlayerCount;
  readonly contacts: Contacts;
}

export interface ResultProps {
  readonly onPlayAgain: () => void;
  /** A button that comes first. */
  readonly lead?: ComponentChildren;
}

/** One round that a person plays. */
export interface Play<R extends Round = Round, Setup = unknown, Streak = unknown> extends Extras {
  readonly setup: Setup;
  readonly round: R;
  /** What each tick is given to, where that is more than the round. */
  readonly rules?: Rules<Steering, PacmanEvent>;
  readonly toBeat?: ToBeat;
  readonly on?: ActionHandlers;
  footer?(scoreboard: Scoreboard): ComponentChildren;
  /** Shown beside the prompt to start, in place of what the ghosts do. */
  tip?(): ComponentChildren;
  /** Buttons for the top bar. */
  readonly tools?: ComponentChildren;
  /** How long its end plays out before the result, where that is not the usual time. */
  readonly finaleMs?: number;
  /** Multiplies the passing of time. */
  pace?(): number;
  /** Called once, when the round is over. It stores any records, and returns the result's dialog. `speed` is in percent. */
  finish(speed: number): (props: ResultProps) => ComponentChildren;
  /** What giving it up would cost, where that is more than the round itself. */
  stake?(speed: number): Stake | undefined;
  nextStreak?(): Streak;
}

/** What sets one mode that is played for points apart from another. */
export interface Scoring {
  /** The id of its high-score table at this game speed. Undefined where it keeps none. */
  tableAt(speed: number): string | undefined;
  /** The figure that stands beside a score in the table, such as the level that was reached. */
  reach(): number;
  describeReach?(reach: number): ComponentChildren;
  /** The mode's own score to aim for, where no other is within reach. */
  nextTarget?(score: number): number | undefined;
  /** The result's title where there is nothing to cheer, and the line below its score. */
  title(): ComponentChildren;
  summary(): ComponentChildren;
}

/** A place of its own for a round, in place of the night sky. */
export interface Scenery {
  /** The theme's folder under `pacman/` with its backdrop and its tune. The walls' colour token has the same name. */
  readonly name: string;
  /** A frame of the picture of grounds. */
  readonly ground: number;
}

/** How a round looks, whether it is played or watched. */
export interface RoundLook<R extends Round> {
  /** How many mazes lie behind. */
  stageOf(round: R): number;
  popUp(event: PacmanEvent, round: R): string | undefined;
  status(scoreboard: Scoreboard<R>): ComponentChildren;
  sceneryOf?(round: R): Scenery;
  extrasOf?(round: R): Pick<Extras, 'makeGhost' | 'makeLayers'>;
  /** From 0 up, for the tune. */
  intensityOf?(round: R): number;
  /** Multiplies the pitch of the dots' tune, where that does not simply climb as the maze empties. */
  dotPitch?(round: R): number;
}

export interface MazeView<R extends MazeRound, Setup, Stored extends Run, Streak> extends RoundLook<R> {
  readonly mode: MazeMode<Setup, R, Stored>;
  readonly numbered: readonly Level[];
  begin(context: RoundContext<Streak, Setup>): Play<R, Setup, Streak>;
  /** For the mode of the daily challenge. */
  challengeOn?(day: string): { level: number; difficulty: Difficulty };
  /** The maze that a run begins in. */
  mazeOf(run: Stored): Maze | undefined;
  /** What a race against this replay is played against. */
  raceAgainst?(run: Stored, result: Result): Streak;
  /** A streak as JSON, for an unfinished round, and back. */
  readonly streaks?: { write(streak: Streak): unknown; read(stored: unknown): Streak };
}
