import { signal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { badgesNamed, NewBadges } from './new-badges';

type Place = Pick<CSSStyleDeclaration, 'placeSelf' | 'marginTop'>;

const SHOWN_MS = 3200;
/** Controls come and go while it shows. */
const LOOK_AGAIN_MS = 150;
/** The best first. A maze has its hints at the bottom, and its figures at the top. */
const atEdge = (placeSelf: string): Place => ({ placeSelf, marginTop: '' });
const EDGES = ['end center', 'start center', 'start start'].map(atEdge);
/** Only where play waits for the player. The first is below a top bar that is full. */
const OVER_FIELD = [
  { placeSelf: 'start center', marginTop: '7rem' },
  ...['end start', 'end end', 'center end', 'center center'].map(atEdge),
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
function keepClear(element: HTMLElement): boolean {
  // A field with no controls in it is played in real time.
  const places = document.querySelector('.game-field:empty') ? EDGES : [...EDGES, ...OVER_FIELD];
  const { placeSelf, marginTop } = element.style;
  const isClear = [{ placeSelf, marginTop }, ...places].some((place) => {
    Object.assign(element.style, place);
    return place.placeSelf && !coversControl(element);
  });
  element.style.opacity = isClear ? '' : '0';
  return isClear;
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
    const endSoon = (): ReturnType<typeof setTimeout> => setTimeout(() => markTold(ids.length), SHOWN_MS);
    let ending = endSoon();
    const moving = setInterval(() => {
      if (keepClear(element)) return;
      // Its time begins anew once it can be seen.
      clearTimeout(ending);
      ending = endSoon();
    }, LOOK_AGAIN_MS);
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
