import type { Difficulty } from '../../domain/core/difficulty';

/** What the menu, the address or the host has picked to play. A game keeps any further options to itself. */
export interface Choice {
  readonly game: string;
  readonly mode: string;
  readonly difficulty: Difficulty;
  /** The number of a maze or puzzle, from 1. */
  readonly level: number;
}

export interface ModeOffer {
  /** Its name in addresses and messages. */
  readonly id: string;
  /** For each level, whether it can be played. Empty for a mode without levels. Modes with the same levels share the array. */
  readonly levels: readonly boolean[];
  /** For each level, a name by which another mode knows the same one. */
  readonly levelIds?: readonly string[];
  /** It comes back to the level that was picked last. Other modes begin at their first. */
  readonly remembersLevel?: boolean;
}

/** What can be picked in one game. */
export interface GameOffer<Mode extends ModeOffer = ModeOffer> {
  /** Its name in addresses and messages, and its scene's. */
  readonly id: string;
  /** The first is the default. */
  readonly modes: readonly [Mode, ...Mode[]];
}

/** The default mode for any other name. */
export function modeOf<Mode extends ModeOffer>(game: GameOffer<Mode>, id?: unknown): Mode {
  return game.modes.find((mode) => mode.id === id) ?? game.modes[0];
}

/** On the level that was picked last, if that can still be played. */
export function firstChoice(game: GameOffer, difficulty: Difficulty, lastLevel = 0, modeId?: string): Choice {
  const { id, levels, remembersLevel } = modeOf(game, modeId);
  const level = remembersLevel && levels[lastLevel - 1] ? lastLevel : Math.max(1, levels.indexOf(true) + 1);
  return { game: game.id, mode: id, difficulty, level };
}

export function isPlayable({ levels }: ModeOffer, level: number): boolean {
  return levels[level - 1] ?? levels.length === 0;
}
