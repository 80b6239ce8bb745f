import type { ComponentType } from 'preact';
import type { Pack } from '../../domain/core/pack';

/** How a game offers its part of a pack. It is the default export of the `pack.tsx` in the game's folder. */
export interface PackSection {
  readonly game: string;
  readonly heading: 'packMazes' | 'packPuzzles';
  count(pack: Pack): number;
  /** A button for each. */
  readonly Items: ComponentType<{ readonly pack: Pack }>;
}
