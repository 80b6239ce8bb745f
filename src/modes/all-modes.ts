import type { Mode } from '../domain/core/mode';

/** The rules of every mode at once, for Node. The browser loads each with its view. */
export const ALL_MODES: readonly Mode[] = Object.values(
  import.meta.glob<Mode>('./*/*.mode.ts', { eager: true, import: 'default' }),
);

export function findMode(game: string, id: string): Mode | undefined {
  return ALL_MODES.find((mode) => mode.game === game && mode.id === id);
}
