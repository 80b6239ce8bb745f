// What sets one of DiceDuel's modes apart on the screen. The scenes do the rest alike for all.

import type { ComponentType } from 'preact';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Duel, Pair } from '../../domain/dice-duel/duel';
import type { DuelSetup } from '../../domain/dice-duel/duel-round';
import type { DuelRun } from '../../domain/dice-duel/runs-v1';
import type { DuelMode } from '../../modes/dice-duel/duel-mode';
import type { PlayRequest } from '../common/mode-view';
import type { SessionProps } from './session';

export interface DuelRequest extends PlayRequest {
  /** Games won by each seat since the menu. */
  readonly series: Pair<number>;
}

export interface DuelResultProps<D extends Duel = Duel> extends SessionProps<D> {
  readonly onPlayAgain: () => void;
}

export interface DuelPanels<D extends Duel> {
  /** What the top bar counts. */
  readonly roundName: 'round' | 'bout';
  /** Whether the defender's shields lie on the table before the attack. */
  readonly hasGuard: boolean;
  boutsToWin?(duel: D): number;
  /** A switch for the top bar. */
  readonly Switch: ComponentType<SessionProps<D>>;
  readonly Caption: ComponentType<SessionProps<D>>;
  readonly Log: ComponentType<SessionProps<D>>;
  readonly Controls: ComponentType<SessionProps<D>>;
  readonly Result: ComponentType<DuelResultProps<D>>;
}

export interface DuelView<Setup extends DuelSetup, D extends Duel, Run extends DuelRun> extends DuelPanels<D> {
  readonly mode: DuelMode<Setup, D, Run>;
  /** Adds the mode's own numbers to what the player has set up. */
  setupFrom(lineup: DuelSetup): Setup;
  tallyAt(difficulty: Difficulty): string;
}
