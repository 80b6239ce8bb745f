// It imports only types from the game, so that browser tests can use it too. bench/record-replays.ts writes the file.
import { readFileSync } from 'node:fs';
import type { Difficulty } from '../../src/domain/core/difficulty';

export interface StoredReplay {
  readonly mode: 'journey' | 'rush';
  /** It counts from 1. */
  readonly level: number;
  readonly difficulty: Difficulty;
  readonly players: number;
  readonly seed: number;
  readonly ticks: number;
  readonly score: number;
  readonly code: string;
}

export const STORED_REPLAYS: readonly StoredReplay[] = JSON.parse(
  readFileSync(new URL('../fixtures/expert-replays.json', import.meta.url), 'utf8'),
);

export function storedReplay(
  mode: StoredReplay['mode'],
  level: number,
  difficulty: Difficulty = 'normal',
  players = 1,
): StoredReplay {
  const found = STORED_REPLAYS.find(
    (each) => each.mode === mode && each.level === level && each.difficulty === difficulty && each.players === players,
  );
  if (!found) throw new RangeError(`No replay of ${mode} ${level} on ${difficulty} for ${players} is stored`);
  return found;
}
