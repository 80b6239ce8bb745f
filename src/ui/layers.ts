import type { App } from '../app/app';
import type { Action } from '../app/input/actions';
import type { Press } from '../app/input/input';
import { isDirection } from '../domain/core/direction';
import { defaultControl, firstControl, focus, navigate, rowOf } from './focus';

/** From the bottom up. */
const RANKS = ['screen', 'dialog', 'file', 'loading', 'hold', 'question', 'ad'] as const;
export type Rank = (typeof RANKS)[number];

/** A handler that returns false leaves the press to whatever would have had it. */
export type ActionHandlers = Partial<Record<Action, (press: Press) => unknown>>;

export interface LayerEntry {
  readonly element: HTMLElement;
  readonly rank: Rank;
  /** False over a play field, where directions steer and do not move the focus. */
  readonly isNavigable: boolean;
  handlers(): ActionHandlers;
  lastFocus?: HTMLElement;
  /** The key or button that last went down while this layer was on top. */
  lastPressed?: string;
}

const stack: LayerEntry[] = [];

/** Puts a screen or dialog on the stack, and returns the way to take it off. Only the top one can be used. */
export function openLayer(layer: LayerEntry): () => void {
  const remember = ({ target }: FocusEvent): void => {
    if (target instanceof HTMLElement) layer.lastFocus = target;
  };
  layer.element.addEventListener('focusin', remember);
  stack.push(layer);
  stack.sort((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank));
  wakeTop();
  return () => {
    layer.element.removeEventListener('focusin', remember);
    stack.splice(stack.indexOf(layer), 1);
    wakeTop();
  };
}

function wakeTop(): void {
  const top = stack.at(-1);
  for (const layer of stack) layer.element.inert = layer !== top;
  restoreFocus();
}

/** Call after a render that may have removed the focused control. */
export function restoreFocus(): void {
  const top = stack.at(-1);
  if (top?.isNavigable && !isUnfocusedFrame()) focus(controlIn(top));
}

/** The controls that can be used now. */
export function liveControls(): Element[] {
  return [...(stack.at(-1)?.element.querySelectorAll('button, input, textarea, [data-row], [role=application]') ?? [])];
}

/** A frame would take the focus away from the page around it, where the player may be typing. */
function isUnfocusedFrame(): boolean {
  return window.parent !== window && !document.hasFocus();
}

/** Gives a control the focus: now, or as soon as its layer can be used. */
export function moveFocus(control: HTMLElement | null | undefined): void {
  const layer = stack.find(({ element }) => element.contains(control ?? null));
  if (!control || !layer) return;
  layer.lastFocus = control;
  if (layer === stack.at(-1) && !isUnfocusedFrame()) focus(control);
}

function focusedIn({ element }: LayerEntry): HTMLElement | undefined {
  const active = document.activeElement;
  return active instanceof HTMLElement && element.contains(active) ? active : undefined;
}

function controlIn(layer: LayerEntry): HTMLElement | null {
  return focusedIn(layer) ?? (layer.lastFocus?.isConnected ? layer.lastFocus : firstControl(layer.element));
}

/** Lets keys and pads work the top layer. */
export function pressOnLayers(app: Pick<App, 'sound'>, press: Press): boolean {
  const { action } = press;
  const top = stack.at(-1);
  if (!top) return false;
  if (!press.isRepeat) top.lastPressed = press.control.id;
  // A direction that is still held from before, as when a round ends, must not move the new focus.
  else if (top.isNavigable && top.lastPressed !== press.control.id) return true;
  const handler = top.handlers()[action];
  if (handler && handler(press) !== false) return true;
  const control = top.isNavigable ? controlIn(top) : focusedIn(top);
  if (!control) return false;
  if (action === 'confirm') {
    // As in a form, Confirm on a value presses the default button.
    const isButton = control instanceof HTMLButtonElement && !rowOf(control);
    const button = isButton ? control : defaultControl(top.element);
    if (button) button.click();
    else navigate(top.element, control, 'down');
    return true;
  }
  if (!top.isNavigable || !isDirection(action)) return false;
  focus(control);
  if (navigate(top.element, control, action)) app.sound.play('ui/move');
  return true;
}
