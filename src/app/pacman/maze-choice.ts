import { batch, signal } from '@preact/signals';
import type { Selection } from '../navigation/selection';
import type { Level } from './level';
import { randomMaze } from './level';

const choices = new WeakMap<Selection, MazeChoice>();

/** What the menu picks for Pacman beyond the shared `Choice`. */
export class MazeChoice {
  /** Played in place of the numbered level. */
  readonly custom = signal<Level | undefined>(undefined);
  readonly isCoop = signal(false);

  private constructor(private readonly selection: Selection) {
    selection.resets.subscribe(() => {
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
    return this.custom.value ?? numbered[this.selection.choice.value.level - 1];
  }

  /** 0 for a maze that has none. */
  get number(): number {
    return this.custom.value ? 0 : this.selection.choice.value.level;
  }

  chooseNumber(level: number): void {
    batch(() => {
      this.custom.value = undefined;
      this.selection.chooseLevel(level);
    });
  }

  chooseCustom(level: Level | undefined): void {
    this.choosePacman();
    this.custom.value = level;
  }

  chooseRandom(seed: number): void {
    this.chooseCustom(randomMaze(seed, this.custom.peek()));
  }

  /** Lets the menu follow a round that was begun from elsewhere. `number` is 0 for a maze that the menu does not offer. */
  follow(number: number, isCoop: boolean): void {
    batch(() => {
      this.selection.set({ level: number || 1 });
      this.custom.value = undefined;
      this.isCoop.value = isCoop;
    });
  }

  choosePacman(): void {
    const choice = this.selection.choice.peek();
    if (choice.game !== 'pacman') this.selection.replace({ ...choice, game: 'pacman', mode: 'time-trial', level: 1 });
  }
}
