import type { Action } from '../../app/input/actions';
import type { Control, Input } from '../../app/input/input';

/** By letter, since they stand for words: on a German keyboard, Y is where Z is elsewhere. */
export const ANSWERS: Readonly<Record<string, Action>> = { y: 'yes', j: 'yes', o: 'yes', n: 'no' };

/** Every other key that is typed into a text field is text. */
const KEYS_THAT_LEAVE_TEXT: Readonly<Record<string, Action>> = {
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Escape: 'back',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** Bound or not, these keys must not scroll the page around a frame. */
const SCROLL_KEYS = /^(Arrow|Page|Home$|End$| $)/;

/** These keys cannot be rebound: they move the focus, or control the browser. */
const RESERVED = /^(Tab|F\d+|Meta|OS|Alt|Control|$)/;

function isTextField(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/** The bindings play no part here, since a letter must stay a letter. */
function controlInText({ code, target, isComposing }: KeyboardEvent): Control | undefined {
  const action = KEYS_THAT_LEAVE_TEXT[code];
  const isText = isComposing || (target instanceof HTMLTextAreaElement && !target.readOnly && action === 'confirm');
  return action && !isText ? { id: code, device: 'keyboard', actions: [action] } : undefined;
}

function controlOf(input: Input, event: KeyboardEvent): Control | undefined {
  const { code, key } = event;
  if (isTextField(event.target)) return controlInText(event);
  if (RESERVED.test(code)) return undefined;
  if (code === 'Escape') return { id: code, device: 'keyboard', source: code, actions: ['back', 'pause'] };
  const control = input.controlAt('keyboard', 0, code === 'NumpadEnter' ? 'Enter' : code);
  const letter = /^[a-z]$/i.test(key) ? key : code.replace(/^Key/, '');
  const answer = ANSWERS[letter.toLowerCase()];
  const erases = code === 'Backspace' && control.actions.includes('back');
  const actions = [...(answer ? [answer] : []), ...(erases ? (['erase'] as const) : []), ...control.actions];
  return actions.length > 0 || input.capture ? { ...control, id: code, actions } : undefined;
}

export function attachKeyboard(input: Input): void {
  window.addEventListener('keydown', (event) => {
    const isTyping = isTextField(event.target);
    const hasCommandKey = event.ctrlKey || event.metaKey;
    if (hasCommandKey && /^[yz]$/i.test(event.key) && !isTyping) {
      const isUndo = event.key.toLowerCase() === 'z' && !event.shiftKey;
      input.press({ id: event.code, device: 'keyboard', actions: [isUndo ? 'undo' : 'redo'] });
    }
    if (hasCommandKey || event.altKey) return;
    if (SCROLL_KEYS.test(event.key) && !isTyping) event.preventDefault();
    const control = controlOf(input, event);
    // Typing on a phone's own keyboard is still touch.
    if (!control) return input.use(isTyping && input.device.value === 'touch' ? 'touch' : 'keyboard');
    // Esc is the browser's way out of fullscreen.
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
