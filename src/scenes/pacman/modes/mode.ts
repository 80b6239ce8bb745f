import type { ComponentChildren } from 'preact';
import type { App } from '../../../app/app';
import type { RunFormat } from '../../../domain/core/replay';
import type { Rules } from '../../../domain/core/rules';
import type { Contacts } from '../../../domain/level/contacts';
import type { Maze } from '../../../domain/level/maze';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { PlayerCount, Round, Steering } from '../../../domain/pacman/round';
import type { Run, TimeTrialRun } from '../../../domain/pacman/runs';
import type { Extras } from '../../../entities/pacman/round-view';
import type { ActionHandlers } from '../../../ui/layers';
import type { Level } from '../mazes';
import type { Scoreboard } from '../scoreboard';

/** What one round hands to the next. The menu hands over nothing, which clears it. */
export interface Streak {
  /** The run that set the time to beat. */
  readonly rival?: TimeTrialRun;
  /** A friend's run that was lost. It races along, and sets no time. */
  readonly loser?: TimeTrialRun;
  readonly friendScore?: number;
  /** A race against a friend's run is played on that run's seed. */
  readonly seed?: number;
}

export interface Outset {
  readonly app: App;
  readonly level: Level;
  readonly maze: Maze;
  readonly seed: number;
  readonly players: PlayerCount;
  readonly contacts: Contacts;
  readonly streak: Streak;
}

export interface ResultProps {
  readonly onPlayAgain: () => void;
  /** A button that comes first. */
  readonly lead?: ComponentChildren;
}

/** One round that a person plays. */
export interface Play<R extends Round, Stored> extends Extras {
  readonly round: R;
  /** What each tick is given to, where that is more than the round. */
  readonly rules?: Rules<Steering, PacmanEvent>;
  /** A time or a score. */
  readonly toBeat?: number;
  readonly on?: ActionHandlers;
  readonly footer?: ComponentChildren;
  /** Multiplies the passing of time. */
  pace?(): number;
  run(): Stored;
  /** Told once, when the round is over. It keeps any records, and returns the result's dialog. `speed` is in percent. */
  finish(speed: number): (props: ResultProps) => ComponentChildren;
  /** Told in place of `finish` when the player leaves a round that is under way. */
  abandon?(speed: number): void;
  streak?(): Streak;
}

/** All that sets one mode apart. The scene does the rest alike for all. */
export interface Mode<R extends Round = Round, Stored extends Run = Run> {
  readonly format: RunFormat<Stored>;
  begin(outset: Outset): Play<R, Stored>;
  /** A fresh round with a replay's setup. */
  roundOf(run: Stored, contacts: Contacts): R;
  /** How many mazes lie behind. */
  stageOf(round: R): number;
  popUp(event: PacmanEvent, round: R, app: App): string | undefined;
  status(scoreboard: Scoreboard<R>): ComponentChildren;
  /** A button that leads on from watching a replay. */
  onward(run: Stored): ComponentChildren;
}
