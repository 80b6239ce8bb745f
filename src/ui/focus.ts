import { type Direction, HEADING } from '../domain/core/direction';

const FOCUSABLE = ':is(button, input, textarea, [tabindex]):not([tabindex="-1"], :disabled)';

export function focus(element: HTMLElement | null | undefined): void {
  // Scrolling would drag the page around a frame along.
  element?.focus({ preventScroll: true });
  const region = element?.parentElement?.closest('[data-scrolls], .veil');
  if (element && region) reveal(rowOf(element) ?? element, region);
}

function reveal(control: Element, region: Element): void {
  const MARGIN = 24;
  const [inner, outer] = [control.getBoundingClientRect(), region.getBoundingClientRect()];
  if (inner.height > outer.height - 2 * MARGIN) return;
  region.scrollTop += Math.max(0, inner.bottom + MARGIN - outer.bottom) + Math.min(0, inner.top - MARGIN - outer.top);
}

/** The button that a layer is mostly there for. */
export function defaultControl(layer: HTMLElement): HTMLElement | null {
  return layer.querySelector<HTMLElement>('[data-default]');
}

/** Where the focus starts: on the default button, unless something else asks for it. */
export function firstControl(layer: HTMLElement): HTMLElement | null {
  return (
    layer.querySelector<HTMLElement>(`[data-first], [data-first-within] ${FOCUSABLE}`) ??
    defaultControl(layer) ??
    layer.querySelector<HTMLElement>(FOCUSABLE)
  );
}

/** The row of values (difficulty, maze) that a control belongs to. Left and right change its value. */
export function rowOf(control: HTMLElement): HTMLElement | null {
  return control.closest('[data-row]');
}

/** Changes the value of the focused row, or moves the focus. Returns whether the focus moved to another control. */
export function navigate(layer: HTMLElement, from: HTMLElement, direction: Direction): boolean {
  if (rowOf(from) && stepRow(from, direction)) return false;
  if (from.hasAttribute('data-scrolls') && scroll(from, direction)) return false;
  const within = (root: Element | null | undefined): HTMLElement | undefined =>
    nearest(from, [...(root?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])], direction);
  // What is scrolled out of view lies behind the controls around its region, and must come first.
  const region = from.parentElement?.closest<HTMLElement>('[data-scrolls]');
  const inside = within(region);
  if (!inside && region && scroll(region, direction)) return false;
  const target = inside ?? within(layer);
  // If there is no control that way, left and right change the layer's main row instead.
  if (!target && !rowOf(from)) stepRow(layer.querySelector('[data-row="main"] > [aria-checked="true"]'), direction);
  focus(target ?? (rowOf(from) ? undefined : from));
  return target !== undefined;
}

function stepRow(value: Element | null, direction: Direction): boolean {
  const { x } = HEADING[direction];
  const neighbour = x < 0 ? value?.previousElementSibling : value?.nextElementSibling;
  if (x === 0 || !(neighbour instanceof HTMLButtonElement)) return false;
  neighbour.click();
  return true;
}

function scroll(region: HTMLElement, direction: Direction): boolean {
  const before = region.scrollTop;
  region.scrollTop += (HEADING[direction].y * region.clientHeight) / 2;
  return Math.abs(region.scrollTop - before) >= 1;
}

function nearest(from: HTMLElement, controls: readonly HTMLElement[], direction: Direction): HTMLElement | undefined {
  const boxOf = (control: HTMLElement): DOMRect => (rowOf(control) ?? control).getBoundingClientRect();
  const origin = boxOf(from);
  return controls
    .filter((control) => control !== from && control.getClientRects().length > 0 && !control.closest('[inert]'))
    .map((control) => ({ control, cost: travelCost(origin, boxOf(control), direction) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)[0]?.control;
}

/** The distance to a control, with sideways offset counting more. Infinite if it is not in that direction. */
function travelCost(from: DOMRect, to: DOMRect, direction: Direction): number {
  const { x, y } = HEADING[direction];
  const dx = to.x + to.width / 2 - (from.x + from.width / 2);
  const dy = to.y + to.height / 2 - (from.y + from.height / 2);
  const gapX = Math.abs(dx) - (from.width + to.width) / 2;
  const gapY = Math.abs(dy) - (from.height + to.height) / 2;
  const [ahead, aside, offCentre] = x === 0 ? [gapY, gapX, dx] : [gapX, gapY, dy];
  const OVERLAP_ALLOWED = 8;
  if (dx * x + dy * y <= 0 || ahead < -OVERLAP_ALLOWED) return Infinity;
  return ahead + 3 * Math.max(0, aside) + Math.abs(offCentre) / 100;
}
