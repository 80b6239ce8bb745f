import type { Difficulty } from '../domain/core/difficulty';

/** What the menu, or the address, has picked to play. */
export interface Choice {
  readonly game: string;
  readonly mode: string;
  readonly difficulty: Difficulty;
  /** The number of a maze or puzzle, from 1. */
  readonly level: number;
}

/** What can be picked in one game. */
export interface GameOffer {
  /** Its name in addresses and messages, and its scene's key. */
  readonly id: string;
  /** The first is the default. */
  readonly modes: readonly [string, ...string[]];
  /** One entry for each level: whether it can be played. */
  readonly levels: readonly boolean[];
}

/** On the level that was picked last, if that can still be played. */
export function firstChoice(game: GameOffer, difficulty: Difficulty, lastLevel = 0): Choice {
  const level = game.levels[lastLevel - 1] ? lastLevel : Math.max(1, game.levels.indexOf(true) + 1);
  return { game: game.id, mode: game.modes[0], difficulty, level };
}

export function isPlayable(game: GameOffer, choice: Choice): boolean {
  return game.levels[choice.level - 1] ?? game.levels.length === 0;
}
