import type { Difficulty } from '../domain/core/difficulty';
import type { Reading } from '../domain/level/read-level';

/** What the menu, or the address, has picked to play. */
export interface Choice {
  readonly game: string;
  readonly mode: string;
  readonly difficulty: Difficulty;
  /** The number of a maze or puzzle, from 1. */
  readonly level: number;
  /** Played in place of the numbered level. */
  readonly custom?: CustomLevel;
  readonly isCoop?: boolean;
}

/** A maze that is none of the game's own files. */
export interface CustomLevel extends Reading {
  readonly source: 'mine' | 'draft' | 'guest' | 'daily' | 'random';
  readonly id: string;
  /** For a generated one. */
  readonly mazeSeed?: number;
}

/** What can be picked in one game. */
export interface GameOffer {
  /** Its name in addresses and messages, and its scene's key. */
  readonly id: string;
  /** The first is the default. */
  readonly modes: readonly [string, ...string[]];
  /** One entry for each level: whether it can be played. */
  readonly levels: readonly boolean[];
  /** For modes with levels of their own. These always begin at the first. */
  readonly levelsIn?: Readonly<Record<string, readonly boolean[]>>;
}

export function levelsOf(game: GameOffer, mode: string): readonly boolean[] {
  return game.levelsIn?.[mode] ?? game.levels;
}

/** On the level that was picked last, if that can still be played. */
export function firstChoice(game: GameOffer, difficulty: Difficulty, lastLevel = 0, mode = game.modes[0]): Choice {
  if (game.levelsIn?.[mode]) return { game: game.id, mode, difficulty, level: 1 };
  const level = game.levels[lastLevel - 1] ? lastLevel : Math.max(1, game.levels.indexOf(true) + 1);
  return { game: game.id, mode, difficulty, level };
}

export function isPlayable(game: GameOffer, choice: Choice): boolean {
  if (choice.custom) return choice.custom.maze !== undefined;
  return levelsOf(game, choice.mode)[choice.level - 1] ?? game.levels.length === 0;
}
