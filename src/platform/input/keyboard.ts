import type { Action } from '../../app/input/actions';
import type { Control, Input } from '../../app/input/input';
import { codeOf, meaningOf } from './key-codes';

/** By letter, since they stand for words: on a German keyboard, Y is where Z is elsewhere. */
export const ANSWERS: Readonly<Record<string, Action>> = { y: 'yes', j: 'yes', o: 'yes', n: 'no' };

/** Every other key that is typed into a text field is text. */
const KEYS_THAT_LEAVE_TEXT: Readonly<Record<string, Action>> = {
  Enter: 'confirm',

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
function controlInText(event: KeyboardEvent): Control | undefined {
  const { target, isComposing } = event;
  const action = KEYS_THAT_LEAVE_TEXT[meaningOf(event)];
  const isText = isComposing || (target instanceof HTMLTextAreaElement && !target.readOnly && action === 'confirm');
  return action && !isText ? { id: codeOf(event), device: 'keyboard', actions: [action] } : undefined;
}

function controlOf(input: Input, event: KeyboardEvent): Control | undefined {
  if (isTextField(event.target)) return controlInText(event);
  const id = codeOf(event);
  const code = input.controlAt('keyboard', 0, id).isSpare ? meaningOf(event) : id;
  if (RESERVED.test(code)) return undefined;
  if (code === 'Escape') return { id, device: 'keyboard', source: code, actions: ['back', 'pause'] };
  const control = input.controlAt('keyboard', 0, code);
  const letter = /^[a-z]$/i.test(event.key) ? event.key : code.replace(/^Key/, '');
  // A letter that the player has given a job does only that.
  const answer = control.isSpare && ANSWERS[letter.toLowerCase()];
  const erases = code === 'Backspace' && control.actions.includes('back');
  const actions = [...(answer ? [answer] : []), ...(erases ? (['erase'] as const) : []), ...control.actions];
  return actions.length > 0 || input.capture ? { ...control, id, actions } : undefined;
}

export function attachKeyboard(input: Input): void {
  window.addEventListener('keydown', (event) => {
    const isTyping = isTextField(event.target);
    const hasCommandKey = event.ctrlKey || event.metaKey;
    if (hasCommandKey && /^[yz]$/i.test(event.key) && !isTyping) {
      const isUndo = event.key.toLowerCase() === 'z' && !event.shiftKey;
      input.press({ id: codeOf(event), device: 'keyboard', actions: [isUndo ? 'undo' : 'redo'] });
    }
    if (hasCommandKey || event.altKey) return;
    if (SCROLL_KEYS.test(event.key) && !isTyping) event.preventDefault();
    const control = controlOf(input, event);
    // Typing on a phone's own keyboard is still touch.
    if (!control) return input.use(isTyping && input.device.value === 'touch' ? 'touch' : 'keyboard');
    // Esc is the browser's way out of fullscreen.
    if (meaningOf(event) !== 'Escape') event.preventDefault();
    if (event.repeat) input.repeat(control);
    else input.press(control);
  });
  window.addEventListener('keyup', (event) => {
    // macOS reports no release for keys that come up while Cmd is down.
    if (event.key === 'Meta') input.releaseAll();
    else input.release(codeOf(event));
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
