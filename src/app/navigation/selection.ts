import { batch, type Signal, signal } from '@preact/signals';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Saves } from '../saves/saves';
import type { Preferences } from '../settings/preferences';
import { type Choice, firstChoice, type GameOffer, modeOf } from './choice';
import { LAST_LEVEL } from './last-level.slots';

/** What Play would start. The `choose` methods are the player's own picks, which last between visits. */
export class Selection {
  readonly choice: Signal<Choice>;
  /** Counts the times that the choice was replaced as a whole. A game then drops its own options. */
  readonly resets = signal(0);

  constructor(
    first: Choice,
    private readonly games: readonly GameOffer[],
    private readonly saves: Saves,
    private readonly preferences: Preferences,
  ) {
    this.choice = signal(first);
  }

  /** For this visit only. */
  set(change: Partial<Choice>): void {
    this.choice.value = { ...this.choice.peek(), ...change };
  }

  replace(choice: Choice): void {
    batch(() => {
      this.choice.value = choice;
      this.resets.value++;
    });
  }

  /** Where a game begins when no level is named. */
  firstChoiceIn(game: GameOffer, mode?: string, difficulty = this.choice.peek().difficulty): Choice {
    return firstChoice(game, difficulty, this.saves.entry(LAST_LEVEL, game.id).get(), mode);
  }

  chooseGame(game: GameOffer): void {
    if (game.id !== this.choice.peek().game) this.replace(this.firstChoiceIn(game));
  }

  chooseMode(game: GameOffer, id: string): void {
    const { mode, level } = this.choice.peek();
    this.set({ mode: id, level: modeOf(game, id).levels === modeOf(game, mode).levels ? level : 1 });
  }

  chooseLevel(level: number): void {
    const { game: id, mode } = this.choice.peek();
    const game = this.games.find((each) => each.id === id);
    this.set({ level });
    if (game && modeOf(game, mode).remembersLevel) this.saves.entry(LAST_LEVEL, id).set(level);
  }

  chooseDifficulty(difficulty: Difficulty): void {
    this.set({ difficulty });
    this.preferences.set({ difficulty });
  }
}
