import type { ComponentChildren, VNode } from 'preact';
import type { Director } from './director';

interface CaptionProps {
  readonly tip?: ComponentChildren;
  /** Changes with the tip, so that each one pops in. */
  readonly tipKey?: string;
  /** News that takes the tip's place. The log has already announced it. */
  readonly banner?: ComponentChildren;
}

/** The line under the arena. */
export function CaptionLine({ tip, tipKey, banner }: CaptionProps): VNode {
  return (
    <div class="duel-caption" aria-live={banner ? 'off' : 'polite'}>
      {banner ? <p class="banner">{banner}</p> : tip && <p key={tipKey}>{tip}</p>}
    </div>
  );
}

/** Whether the first seat's move is being shown, which makes the tip for that move stale. */
export function isShowingOwnMove(director: Director): boolean {
  const { exchange } = director.show.value;
  return !director.isAsking.value && exchange !== director.told.value.at(-1) && exchange.attacker === 0;
}
