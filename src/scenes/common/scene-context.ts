import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { SceneContext } from './mode-view';

type Replays = Pick<SceneContext, 'watched' | 'watch'>;

export const ReplayContext = createContext<Replays>({ watch: () => undefined });

/** The replay that the scene shows, if any, and the way to show another. */
export function useReplays(): Replays {
  return useContext(ReplayContext);
}
