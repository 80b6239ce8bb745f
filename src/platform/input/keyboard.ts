import type { Action, Control, Input } from '../../app/input';

/** By position, so that WASD keeps its shape on every layout. */
const KEYS: Readonly<Record<string, readonly Action[]>> = {
  ArrowUp: ['up'],
  ArrowDown: ['down'],
  ArrowLeft: ['left'],
  ArrowRight: ['right'],
  KeyW: ['up'],
  KeyS: ['down'],
  KeyA: ['left'],
  KeyD: ['right'],
  Enter: ['confirm'],
  NumpadEnter: ['confirm'],
  Space: ['confirm'],
  Escape: ['back', 'pause'],
  Backspace: ['erase', 'back'],
  Delete: ['erase'],
  KeyU: ['undo'],
  KeyR: ['run'],
  Period: ['step'],
  Comma: ['step-back'],
  KeyP: ['pause'],
  KeyQ: ['quit'],
  KeyM: ['mute'],
};

/** By letter, since they stand for words: on a German keyboard, Y is where Z is elsewhere. */
const ANSWERS: Readonly<Record<string, Action>> = { y: 'yes', j: 'yes', n: 'no' };

/** Every other key that is typed into a text field is text. */
const KEYS_THAT_LEAVE_TEXT = ['Enter', 'NumpadEnter', 'Escape', 'ArrowUp', 'ArrowDown'];

/** They mean nothing to the game, but would scroll the page around a frame. */
const SCROLL_KEYS = ['PageUp', 'PageDown', 'Home', 'End'];

function controlOf({ code, key, target, isComposing }: KeyboardEvent): Control | undefined {
  if (target instanceof HTMLInputElement && (isComposing || !KEYS_THAT_LEAVE_TEXT.includes(code))) return undefined;
  const letter = /^[a-z]$/i.test(key) ? key : code.replace(/^Key/, '');
  const answer = ANSWERS[letter.toLowerCase()];
  const actions = [...(answer ? [answer] : []), ...(KEYS[code] ?? [])];
  return actions.length > 0 ? { id: code, device: 'keyboard', actions } : undefined;
}

export function attachKeyboard(input: Input): void {
  window.addEventListener('keydown', (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === 'z' && !(event.target instanceof HTMLInputElement);
    if (isUndo) input.press({ id: event.code, device: 'keyboard', actions: ['undo'] });
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (SCROLL_KEYS.includes(event.key) && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    const control = controlOf(event);
    // Typing on a phone's own keyboard is still touch.
    if (!control)
      return input.use(
        event.target instanceof HTMLInputElement && input.device.value === 'touch' ? 'touch' : 'keyboard',
      );
    // Arrows and Space would scroll the page around a frame. Esc is the browser's way out of fullscreen.
    if (event.code !== 'Escape') event.preventDefault();
    if (event.repeat) input.repeat(control);
    else input.press(control);
  });
  window.addEventListener('keyup', (event) => {
    // macOS reports no release for keys that come up while Cmd is down.
    if (event.key === 'Meta') input.releaseAll();
    else input.release(event.code);
  });
}

interface LayoutAware {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each key of the user's layout. Empty where the browser or the frame will not tell. */
export async function keyboardLayout(): Promise<ReadonlyMap<string, string>> {
  try {
    return (await (navigator as LayoutAware).keyboard?.getLayoutMap()) ?? new Map();
  } catch {
    return new Map();
  }
}
