import { useLayoutEffect } from 'preact/hooks';
import type { Part } from '../../app/loading/part';
import { useOptionalPart } from '../../ui/use-part';
import { backdropPart } from './parts';

/** Starts a scene behind a screen that is all HTML, and returns the way to end it. */
export type Backdrop = () => () => void;

export const NIGHT_SKY: Part<Backdrop> = backdropPart(() => import('./night-sky'), {
  folders: [],
  onCanvas: /^ui\/(spark|mote)$/,
});

/** The screen works without it, so it comes whenever the engine does. */
export function useBackdrop(part: Part<Backdrop>): void {
  const backdrop = useOptionalPart(part);
  useLayoutEffect(() => backdrop?.(), [backdrop]);
}
