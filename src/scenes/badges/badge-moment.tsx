import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { badgesNamed, NewBadges } from './new-badges';

const SHOWN_MS = 3200;
/** Controls come and go while it shows. */
const LOOK_AGAIN_MS = 150;
/** Values of `place-self`, the best first. A maze has its hints at the bottom, and its figures at the top. */
const PLACES = ['end center', 'start center', 'start start', 'end start', 'end end', 'center end', 'center center'];

function coversControl(element: HTMLElement): boolean {
  const own = element.getBoundingClientRect();
  return [
    ...document.querySelectorAll(':is(button, input, textarea, [role=spinbutton], .quest-caption p):not([inert] *)'),
  ].some((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    return left < own.right && right > own.left && top < own.bottom && bottom > own.top;
  });
}

/** Moves it to where it covers no control, and hides it while there is no such place. */
function keepClear(element: HTMLElement): void {
  const isClear = [element.style.placeSelf, ...PLACES].some((place) => {
    element.style.placeSelf = place;
    return place && !coversControl(element);
  });
  element.style.opacity = isClear ? '' : '0';
}

/** Tells of a badge once the move that earned it has been shown. It takes no press, and goes by itself. */
export function BadgeMoment(): VNode {
  const { events, sound, round } = useApp();
  const [told, setTold] = useState(0);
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
    const ending = setTimeout(() => setTold(ids.length), SHOWN_MS);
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
