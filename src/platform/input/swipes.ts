import type { Device, Input } from '../../app/input/input';
import type { Direction, Point } from '../../domain/core/direction';

const SWIPE_PIXELS = 18;

interface Drag {
  from: Point;
  direction?: Direction;
}

function deviceOf(event: PointerEvent): Device {
  return event.pointerType === 'mouse' ? 'mouse' : 'touch';
}

/** A swipe is a direction held until the finger lifts or turns, so one unbroken stroke can steer a whole round. */
export function attachSwipes(input: Input): void {
  const drags = new Map<number, Drag>();
  const idOf = (event: PointerEvent): string => `pointer ${event.pointerId}`;

  window.addEventListener('pointerdown', (event) => {
    input.use(deviceOf(event));
    const isOnControl = event.target instanceof Element && event.target.closest('button, [data-navigable]');
    if (event.button === 0 && !isOnControl)
      drags.set(event.pointerId, { from: { x: event.clientX, y: event.clientY } });
  });

  window.addEventListener('pointermove', (event) => {
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    const x = event.clientX - drag.from.x;
    const y = event.clientY - drag.from.y;
    if (Math.max(Math.abs(x), Math.abs(y)) < SWIPE_PIXELS) return;
    const horizontal = x > 0 ? 'right' : 'left';
    const vertical = y > 0 ? 'down' : 'up';
    const direction = Math.abs(x) > Math.abs(y) ? horizontal : vertical;
    drag.from = { x: event.clientX, y: event.clientY };
    if (direction === drag.direction) return;
    drag.direction = direction;
    input.press({ id: idOf(event), device: deviceOf(event), actions: [direction] });
  });

  for (const type of ['pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, (event) => {
      drags.delete(event.pointerId);
      input.release(idOf(event));
      // On a touch screen, only the lifting of a finger unlocks sound.
      input.use(deviceOf(event));
    });
  }
}
