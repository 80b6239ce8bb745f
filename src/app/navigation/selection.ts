import { batch, type Signal, signal } from '@preact/signals';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Saves } from '../saves/saves';
import type { Preferences } from '../settings/preferences';
import { type Choice, firstChoice, type GameOffer, lastLevelOf, modeOf } from './choice';
import { LAST_LEVEL, LAST_MODE } from './last-level.slots';

/** What Play would start. The `choose` methods are the player's own picks, which last between visits. */
export class Selection {
  readonly choice: Signal<Choice>;
  /** The game for which the player has set up a round since the last one began. Play then leads, and not Continue. */
  readonly setUpFor = signal<string | undefined>(undefined);
  private readonly replaceListeners: (() => void)[] = [];
  /** The id of the level that the player picked last, which a change of mode keeps where it can. */
  private pickedId?: string;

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
      this.pickedId = undefined;
      for (const listener of this.replaceListeners) listener();
    });
  }

  /** For a game to drop its own options when the choice is replaced as a whole. */
  onReplace(listener: () => void): void {
    this.replaceListeners.push(listener);
  }

  /** Turns to the game and mode of a round or a replay. The difficulty stays the player's own. */
  follow({ game: id, mode, level }: Pick<Choice, 'game' | 'mode'> & { readonly level?: number }): void {
    const game = this.gameNamed(id);
    if (!game) return;
    this.chooseGame(game);
    this.setMode(game, mode);
    if (level && modeOf(game, mode).levels[level - 1]) this.set({ level });
  }

  gameNamed(id: string): GameOffer | undefined {
    return this.games.find((game) => game.id === id);
  }

  /** Where a game begins when no level is named. */
  firstChoiceIn(game: GameOffer, mode?: string, difficulty = this.choice.peek().difficulty): Choice {
    return firstChoice(game, difficulty, lastLevelOf(this.saves, game, mode), mode);
  }

  /** Where the menu opens a game: on the mode that the player picked last. */
  menuModeOf({ id, modes }: GameOffer): string {
    const last = this.saves.entry(LAST_MODE, id).get();
    return (modes.find((mode) => mode.id === last) ?? modes[0]).id;
  }

  chooseGame(game: GameOffer): void {
    if (game.id !== this.choice.peek().game) this.replace(this.firstChoiceIn(game, this.menuModeOf(game)));
  }

  chooseMode(game: GameOffer, id: string): void {
    this.setMode(game, id);
    this.saves.entry(LAST_MODE, game.id).set(id);
  }

  /** For this visit only. */
  private setMode(game: GameOffer, id: string): void {
    const { mode, level } = this.choice.peek();
    const { levels, levelIds = [] } = modeOf(game, id);
    const picked = levelIds.indexOf(this.pickedId ?? '') + 1;
    const isSameList = levels === modeOf(game, mode).levels;
    this.set({ mode: id, level: isSameList ? level : picked || this.firstChoiceIn(game, id).level });
  }

  chooseLevel(level: number): void {
    const { game: id, mode } = this.choice.peek();
    const game = this.gameNamed(id);
    this.set({ level });
    this.pickedId = game && modeOf(game, mode).levelIds?.[level - 1];
    if (game && modeOf(game, mode).remembersLevel) this.saves.entry(LAST_LEVEL, id).set(level);
  }

  chooseDifficulty(difficulty: Difficulty): void {
    this.set({ difficulty });
    this.preferences.set({ difficulty });
  }
}
