import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Part } from '../../app/loading/part';
import type { Frames } from '../../app/ports';
import { useApp } from '../../ui/app-context';
import { useOptionalPart } from '../../ui/use-part';
import { backdropPart } from './parts';

/** Starts a scene behind a screen that is all HTML, and returns the way to end it. */
export type Backdrop = (frames: Frames, opacity: number) => () => void;

export const NIGHT_SKY: Part<Backdrop> = backdropPart(() => import('./night-sky'), {
  folders: [],
  onCanvas: /^ui\/(spark|mote)$/,
});

/** The screen works without it, so it comes whenever the engine does. */
export function useBackdrop(part: Part<Backdrop>, opacity = 1): void {
  const backdrop = useOptionalPart(part);
  const { frames, pauses } = useApp();
  // A player who has pressed Play must not wait for it to be built.
  const hasBegun = useRef(false);
  hasBegun.current ||= backdrop !== undefined && !pauses.has('loading');
  useLayoutEffect(() => (hasBegun.current ? backdrop?.(frames, opacity) : undefined), [backdrop, hasBegun.current]);
}
