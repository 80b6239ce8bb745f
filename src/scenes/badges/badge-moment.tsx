import { signal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { badgesNamed, NewBadges } from './new-badges';

const SHOWN_MS = 3200;
/** Controls come and go while it shows. */
const LOOK_AGAIN_MS = 150;
/** The best first. A maze has its hints at the bottom, and its figures at the top. */
const PLACES = [
  ...['end center', 'start center', 'start start'].map((placeSelf) => ({ placeSelf, marginTop: '' })),
  // Below a top bar that is full.
  { placeSelf: 'start center', marginTop: '7rem' },
  ...['end start', 'end end', 'center end', 'center center'].map((placeSelf) => ({ placeSelf, marginTop: '' })),
];
const KEPT_IN_SIGHT = 'button, input, textarea, [role=spinbutton], .quest-caption p, .game-status > *, .news > *';

/** How many of this visit's badges the player has been told of. */
const toldCount = signal(0);

export function markTold(count: number): void {
  toldCount.value = Math.max(toldCount.peek(), count);
}

function coversControl(element: HTMLElement): boolean {
  const own = element.getBoundingClientRect();
  return [...document.querySelectorAll(`:is(${KEPT_IN_SIGHT}):not([inert] *)`)].some((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return left < own.right && right > own.left && top < own.bottom && bottom > own.top;
  });
}

/** Moves it to where it covers no control or title, and hides it while there is no such place. */
function keepClear(element: HTMLElement): void {
  const { placeSelf, marginTop } = element.style;
  const isClear = [{ placeSelf, marginTop }, ...PLACES].some((place) => {
    Object.assign(element.style, place);
    return place.placeSelf && !coversControl(element);
  });
  element.style.opacity = isClear ? '' : '0';
}

/** Tells of a badge once the move that earned it has been shown. It takes no press, and goes by itself. */
export function BadgeMoment(): VNode {
  const { events, sound, round } = useApp();
  const told = toldCount.value;
  const ref = useRef<HTMLDivElement>(null);
  const [ids, setIds] = useState<readonly string[]>([]);
  useSignalEffect(() => {
    if (!round.isRevealing.value) setIds(events.badges.value);
  });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    sound.play('badges/earned');
    keepClear(element);
    const moving = setInterval(() => keepClear(element), LOOK_AGAIN_MS);
    const ending = setTimeout(() => markTold(ids.length), SHOWN_MS);
    return () => {
      clearInterval(moving);
      clearTimeout(ending);
    };
  }, [ids, told]);
  return (
    <div class="badge-moment" aria-live="polite">
      {ids.length > told && (
        <div ref={ref} class="badge-line fresh">
          <NewBadges badges={badgesNamed(ids.slice(told))} />
        </div>
      )}
    </div>
  );
}
