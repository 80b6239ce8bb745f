import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Picture } from '../../../../ui/picture';
import { CardFace, nameOf, useCardWords } from '../../card-face';
import { useFloorWords } from '../../floor-words';
import { useLabWords } from '../../words';
import { Pointer } from './pointer';
import { looking, type RowProps } from './program-row';

/** How many buttons fit into the rows that the stylesheet allows. */
function useRoom(): [RefObject<HTMLDivElement | null>, number] {
  const ref = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(Infinity);
  useLayoutEffect(() => {
    const palette = ref.current;
    if (!palette) return undefined;
    const measure = (): void => {
      const style = getComputedStyle(palette);
      const gap = Number.parseFloat(style.columnGap);
      const pitch = (palette.firstElementChild?.getBoundingClientRect().width ?? 0) + gap;
      const across = Math.floor((palette.getBoundingClientRect().width + gap + 0.1) / pitch);
      setRoom(Math.max(2, across * Number(style.getPropertyValue('--rows'))));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(palette);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, room];
}

/** The cards to lay. Where they do not all fit they come in pages, so that the floor keeps its room. */
export function Palette({ session, drag, onLook }: RowProps): VNode {
  const cardWords = useCardWords();
  const t = useFloorWords();
  const { pointed, puzzle } = session;
  const hinted = typeof pointed === 'object' && 'card' in pointed ? pointed.card : undefined;
  const [ref, room] = useRoom();
  const [turns, setTurns] = useState(0);
  const perPage = puzzle.cards.length > room ? room - 1 : Math.max(1, puzzle.cards.length);
  const pages = Math.ceil(puzzle.cards.length / perPage);
  const page = turns % Math.max(1, pages);
  const cards = puzzle.cards.slice(page * perPage, (page + 1) * perPage);
  useLayoutEffect(() => {
    if (hinted) setTurns(Math.floor(puzzle.cards.indexOf(hinted) / perPage));
  }, [hinted, perPage]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div ref={ref} class="palette" role="group" aria-label={useLabWords().plain('palette')}>
      {cards.map((card, index) => (
        <button
          key={card}
          type="button"
          class={card === hinted ? 'hinted' : ''}
          aria-label={nameOf(card, cardWords)}
          data-first={index === 0 || undefined}
          {...looking({ card }, onLook)}
          {...drag.grip(card, undefined, () => session.lay(card))}
        >
          <CardFace card={card} />
          {card === hinted && <Pointer />}
        </button>
      ))}
      {/* These keep the button that turns the page in one place. */}
      {Array.from({ length: pages > 1 ? perPage - cards.length : 0 }, (_, index) => (
        <span key={index} class="no-card" />
      ))}
      {pages > 1 && (
        <button
          key="more"
          type="button"
          class="more-cards"
          aria-label={t.plain('moreCards', { page: page + 1, pages })}
          onClick={() => setTurns(page + 1)}
        >
          <Picture name="ui/arrow" />
          {page + 1}/{pages}
        </button>
      )}
    </div>
  );
}
