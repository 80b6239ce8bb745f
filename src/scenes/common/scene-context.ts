import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { RoundKeeper } from '../../app/round/round-keeper';
import type { Difficulty } from '../../domain/core/difficulty';
import { atOnce } from '../../domain/core/work';
import type { SceneContext } from './mode-view';

/** What the shared panels know about the round of the scene that they lie over. */
export interface ShownRound extends Pick<SceneContext, 'watched' | 'openReplay'> {
  readonly difficulty?: Difficulty;
  readonly keeper?: RoundKeeper;
}

export const ShownRoundContext = createContext<ShownRound>({ openReplay: () => atOnce({ fault: 'unknown-game' }) });

export function useShownRound(): ShownRound {
  return useContext(ShownRoundContext);
}
