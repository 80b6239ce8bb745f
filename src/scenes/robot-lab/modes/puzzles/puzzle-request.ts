// How a mode asks the puzzle screen for any puzzle: the campaign's, a generated one, or a friend's.
import type { ComponentChildren } from 'preact';
import type { Card } from '../../../../domain/robot-lab/cards';
import type { PuzzleRound, PuzzleSetup } from '../../../../domain/robot-lab/puzzle-round';
import type { Recorder } from '../../../common/game-scene';
import type { PlayRequest } from '../../../common/mode-view';
import type { PuzzleSession } from './puzzle-session';

/** Where a puzzle's rows of cards last between visits. */
export interface RowStore {
  /** The row as the player left it. */
  program(): readonly Card[];
  keepProgram(program: readonly Card[]): void;
  /** The shortest row that has solved it. */
  solution?(): readonly Card[] | undefined;
  keepSolution(program: readonly Card[], stars: number): void;
  stars?(): number;
}

/** What surrounds a puzzle. The functions run while the screen renders, so they follow the language. */
export interface PuzzleFraming {
  /** Plain text, which may be a player's own. */
  title(): string;
  /** The goal as a sentence. Without one, the picture is the whole goal. */
  caption?(): string;
  /** The room, 1 to 6, whose backdrop it stands in. */
  readonly room: number;
  /** Its place in the campaign's order of play, from 0. The first few are guided, and show fewer controls. */
  readonly lesson?: number;
  /** One line on the idea that it teaches, in place of the one that its cards suggest. */
  idea?(session: PuzzleSession): ComponentChildren;
  /** Buttons for the top bar. */
  tools?(): ComponentChildren;
  /** In a replay: the button that leads to the puzzle, where the selection does not. */
  onward?(): ComponentChildren;
  /** The result screen. `SolvedDialog` makes one around a lead button. */
  result?(session: PuzzleSession): ComponentChildren;
}

export interface PuzzleRequest extends PlayRequest {
  readonly puzzle: PuzzleSetup;
  readonly framing: PuzzleFraming;
  /** Its number, if it is the campaign's. */
  readonly level?: number;
  /** Without one, nothing of the puzzle is saved. */
  readonly store?: RowStore;
  /** False for a round that the mode's `requestToContinue` could not open again. */
  readonly canContinue?: boolean;
}

export interface RecordedRequest extends PuzzleRequest {
  /** Writes the round's code in its mode's format. */
  record(round: PuzzleRound): Recorder;
}
