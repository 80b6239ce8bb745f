import { useRef, useState } from 'preact/hooks';
import type { Point } from '../../../../domain/core/direction';
import type { Card } from '../../../../domain/robot-lab/cards';

const DRAG_PIXELS = 10;
/** This share of a card's width, at either side, belongs to the gap there. Its middle means "take this card's place". */
const EDGE = 0.38;

export interface CardDrag {
  /** The card under the pointer, where it comes from, and how many cards lie before the gap that it would drop into. */
  readonly held?: Point & { readonly card: Card; readonly from?: number; readonly gap?: number };
  /** Spread these on a card's button. `from` is its place in the program; a card from the palette has none. */
  grip(
    card: Card,
    from: number | undefined,
    onTap: () => void,
  ): { onPointerDown(event: PointerEvent): void; onClick(): void };
}

function distanceTo(element: Element, { x, y }: Point): number {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** Anywhere on the program counts, also a gap or a bolted card. */
function gapAt(point: Point, from = Infinity): number | undefined {
  const program = document.querySelector('.program');
  if (!program || distanceTo(program, point) > DRAG_PIXELS) return undefined;
  const slots = [...program.querySelectorAll<HTMLElement>('[data-place]')];
  const [nearest] = slots.sort((one, other) => distanceTo(one, point) - distanceTo(other, point));
  if (!nearest) return undefined;
  const place = Number(nearest.dataset.place);
  const { left, width } = nearest.getBoundingClientRect();
  const isBehind = (point.x - left) / width > (from < place ? EDGE : 1 - EDGE);
  return Math.min(place + Number(isBehind), slots.filter((slot) => slot.querySelector('button')).length);
}

/** Dragging by mouse or finger. `gap` is undefined for a card that is let go outside the program. */
export function useCardDrag(onDrop: (card: Card, from: number | undefined, gap: number | undefined) => void): CardDrag {
  const [held, setHeld] = useState<CardDrag['held']>();
  const wasDragged = useRef(false);
  const follow = (start: PointerEvent, card: Card, from: number | undefined): void => {
    const drag = new AbortController();
    const end = (): void => {
      drag.abort();
      setHeld(undefined);
      // The click that ends a drag comes before this.
      setTimeout(() => {
        wasDragged.current = false;
      });
    };
    const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', handle: (at: Point) => void): void =>
      window.addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), {
        signal: drag.signal,
      });
    on('pointermove', ({ x, y }) => {
      wasDragged.current ||= Math.hypot(x - start.x, y - start.y) > DRAG_PIXELS;
      if (wasDragged.current) setHeld({ x, y, card, from, gap: gapAt({ x, y }, from) });
    });
    on('pointerup', (at) => {
      if (wasDragged.current) onDrop(card, from, gapAt(at, from));
      end();
    });
    on('pointercancel', end);
  };
  return {
    held,
    grip: (card, from, onTap) => ({
      onPointerDown: (event) => event.button === 0 && follow(event, card, from),
      onClick: () => wasDragged.current || onTap(),
    }),
  };
}
