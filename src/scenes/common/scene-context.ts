import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { RoundKeeper } from '../../app/round/round-keeper';
import type { Difficulty } from '../../domain/core/difficulty';
import type { SceneContext } from './mode-view';

/** What the shared panels know about the round of the scene that they lie over. */
export interface ShownRound extends Pick<SceneContext, 'watched' | 'watch'> {
  readonly difficulty?: Difficulty;
  readonly keeper?: RoundKeeper;
}

export const ShownRoundContext = createContext<ShownRound>({ watch: () => undefined });

export function useShownRound(): ShownRound {
  return useContext(ShownRoundContext);
}
