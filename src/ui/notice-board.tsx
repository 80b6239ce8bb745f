import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { Notice } from '../app/feedback/notices';
import { useApp } from './app-context';
import { liveControls } from './layers';
import { onPage } from './on-page';
import { useCommonWords } from './words';

const GLANCE_MS = 2500;
const READING_MS = 10_000;
/** On a crowded screen, a narrower notice may fit beside the controls. */
const WIDTHS = ['', '42%', '29%'];

function NoticeLine({ notice }: { readonly notice: Notice }): VNode {
  const { notices } = useApp();
  const t = useCommonWords();
  const isGoodNews =
    notice.code === 'said' ? !notice.isWarning : notice.code === 'pad-connected' || notice.code === 'bindings-reset';
  useEffect(() => {
    const timer = setTimeout(() => notices.dismiss(notice), isGoodNews ? GLANCE_MS : READING_MS);
    return () => clearTimeout(timer);
  }, [notices, notice, isGoodNews]);
  return (
    <p class={isGoodNews ? 'notice' : 'notice warning'}>
      {notice.code === 'said'
        ? notice.text
        : notice.code === 'wrong-address'
          ? t(notice.code, { values: notice.wrong.join(', ') })
          : t(notice.code)}
    </p>
  );
}

function overlap(one: DOMRect, other: DOMRect): number {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return Math.max(0, across) * Math.max(0, Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top));
}

/** Moves the list to the place nearest to the top centre of its board where it covers the least of any control. */
function keepClear(list: HTMLElement): void {
  const room = list.parentElement?.getBoundingClientRect();
  if (!room) return;
  const controls = liveControls().map((control) => control.getBoundingClientRect());
  let best = { cost: Infinity, maxWidth: '', translate: '' };
  for (const maxWidth of WIDTHS) {
    if (best.cost === 0) break;
    list.style.maxWidth = maxWidth;
    const { width, height } = list.getBoundingClientRect();
    const [spareX, spareY] = [room.width - width, room.height - height];
    // The edges come first, since play goes on in the middle.
    for (const y of [0, spareY, ...controls.map(({ bottom }) => Math.max(0, Math.min(spareY, bottom + 2 - room.top)))])
      for (const x of [spareX / 2, 0, spareX]) {
        const box = new DOMRect(room.left + x, room.top + y, width, height);
        const cost = controls.reduce((sum, control) => sum + overlap(box, control), 0);
        if (cost < best.cost) best = { cost, maxWidth, translate: `${onPage(x)} ${onPage(y)}` };
      }
  }
  Object.assign(list.style, { maxWidth: best.maxWidth, translate: best.translate });
}

/** Notices go by themselves, keep off the controls and let every click through, so they never stand in the way of play. */
export function NoticeBoard(): VNode {
  const showing = useApp().notices.showing.value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element || showing.length === 0) return undefined;
    const place = (): void => keepClear(element);
    // The screen below may change while a notice is up.
    const [resizes, changes] = [new ResizeObserver(place), new MutationObserver(place)];
    resizes.observe(document.body);
    changes.observe(document.body, { childList: true, subtree: true });
    document.addEventListener('animationend', place);
    place();
    return () => {
      resizes.disconnect();
      changes.disconnect();
      document.removeEventListener('animationend', place);
    };
  }, [showing]);
  return (
    <div class="notices">
      <div ref={list} role="status">
        {showing.map((notice) => (
          <NoticeLine key={notice} notice={notice} />
        ))}
      </div>
    </div>
  );
}
