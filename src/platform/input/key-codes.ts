/** Where a key's name is not its usual code. Old browsers and remotes have names of their own. */
const CODES: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Spacebar: 'Space',
  ',': 'Comma',
  '.': 'Period',
  Up: 'ArrowUp',
  Down: 'ArrowDown',
  Left: 'ArrowLeft',
  Right: 'ArrowRight',
  Esc: 'Escape',
  Del: 'Delete',
  Select: 'Enter',
  GoBack: 'Backspace',
  Unidentified: '',
};
/** These say what they do, wherever they lie: on a number pad, or on a key that the system has remapped. */
const PLAIN_KEYS = /^(Arrow\w+|Enter|Escape)$/;

type Key = Pick<KeyboardEvent, 'code' | 'key'>;

/** A key's place. On-screen keyboards and remotes give none, and then it is where a US keyboard has that key. */
export function codeOf({ code, key = '' }: Key): string {
  if (code && code !== 'Unidentified') return code;
  return CODES[key] ?? (/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key.replace(/^\d$/, 'Digit$&'));
}

/** What a key stands for unless its own place is bound. */
export function meaningOf(event: Key): string {
  return PLAIN_KEYS.test(event.key) ? event.key : codeOf(event);
}
