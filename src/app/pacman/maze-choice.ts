import { batch, signal } from '@preact/signals';
import type { Selection } from '../navigation/selection';
import { type Level, randomMaze } from './level';

const choices = new WeakMap<Selection, MazeChoice>();

/** What the menu picks for Pacman beyond the shared `Choice`. */
export class MazeChoice {
  /** Played in place of the numbered level. */
  readonly custom = signal<Level | undefined>(undefined);
  readonly isCoop = signal(false);

  /** Whether the player has picked the maze, and it is not merely the one that the menu opened with. */
  isPicked = false;
  /** The maze in the menu's preview, which is the one that the editor opens. */
  shown?: Level;

  private constructor(private readonly selection: Selection) {
    selection.onReplace(() => {
      this.custom.value = undefined;
      this.isCoop.value = false;
    });
  }

  static of(selection: Selection): MazeChoice {
    const choice = choices.get(selection) ?? new MazeChoice(selection);
    choices.set(selection, choice);
    return choice;
  }

  /** `numbered` are the chosen mode's levels. */
  levelAmong(numbered: readonly Level[]): Level | undefined {
    return (this.takesCustom ? this.custom.value : undefined) ?? numbered[this.selection.choice.value.level - 1];
  }

  /** 0 for a maze that has none. */
  get number(): number {
    return this.takesCustom && this.custom.value ? 0 : this.selection.choice.value.level;
  }

  chooseNumber(level: number): void {
    this.isPicked = true;
    batch(() => {
      this.custom.value = undefined;
      this.selection.chooseLevel(level);
    });
  }

  chooseCustom(level: Level | undefined): void {
    this.choosePacman();
    if (!this.takesCustom) this.selection.follow({ game: 'pacman', mode: 'time-trial' });
    this.custom.value = level;
    this.isPicked = true;
    this.selection.setUpFor.value = 'pacman';
  }

  chooseRandom(seed: number): void {
    this.chooseCustom(randomMaze(seed, this.custom.peek()));
  }

  /** Lets the menu follow a round that was begun from elsewhere. `number` is 0 for a maze that has none. */
  follow(level: Level, number: number, isCoop: boolean): void {
    batch(() => {
      if (number > 0) this.selection.set({ level: number });
      if (number > 0) this.custom.value = undefined;
      else if (level.source !== 'guest') this.chooseCustom(level);
      this.isCoop.value = isCoop;
    });
  }

  choosePacman(): void {
    const choice = this.selection.choice.peek();
    if (choice.game !== 'pacman') this.selection.follow({ game: 'pacman', mode: 'time-trial' });
  }

  /** Journey and Rush have levels of their own. */
  get takesCustom(): boolean {
    const { game, mode } = this.selection.choice.value;
    return this.selection.gameNamed(game)?.modes.some(({ id, levelIds }) => id === mode && levelIds) ?? false;
  }
}
