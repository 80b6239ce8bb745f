import type { Difficulty } from '../../domain/core/difficulty';
import type { Saves } from '../saves/saves';
import { LAST_LEVEL } from './last-level.slots';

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
  /** A toy without a difficulty. The menu does not come back to it on a later visit. */
  readonly isFreePlay?: boolean;
  /** For a mode that goes on where the player's progress ends. */
  nextLevel?(saves: Saves): number;
}

/** What can be picked in one game. */
export interface GameOffer<Mode extends ModeOffer = ModeOffer> {
  /** Its name in addresses and messages, and its scene's. */
  readonly id: string;
  /** The first is what the menu offers a new player. */
  readonly modes: readonly [Mode, ...Mode[]];
  /** What an address or a message means if it names no mode, where that is not the first. */
  readonly defaultMode?: string;
  /** The mode that its daily challenge is played in. */
  readonly dailyMode?: string;
}

/** The default mode for any other name. */
export function modeOf<Mode extends ModeOffer>(game: GameOffer<Mode>, id?: unknown): Mode {
  const named = (name: unknown): Mode | undefined => game.modes.find((mode) => mode.id === name);
  return named(id) ?? named(game.defaultMode) ?? game.modes[0];
}

/** On the level that was picked last, if that can still be played. */
export function firstChoice(game: GameOffer, difficulty: Difficulty, lastLevel = 0, modeId?: string): Choice {
  const { id, levels, remembersLevel, nextLevel } = modeOf(game, modeId);
  const level =
    (remembersLevel || nextLevel) && levels[lastLevel - 1] ? lastLevel : Math.max(1, levels.indexOf(true) + 1);
  return { game: game.id, mode: id, difficulty, level };
}

/** The level that a mode comes back to. */
export function lastLevelOf(saves: Saves, game: GameOffer, mode?: string): number | undefined {
  return modeOf(game, mode).nextLevel?.(saves) ?? saves.entry(LAST_LEVEL, game.id).get();
}

export function isPlayable({ levels }: ModeOffer, level: number): boolean {
  return levels[level - 1] ?? levels.length === 0;
}
