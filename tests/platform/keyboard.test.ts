import { afterEach, expect, it, vi } from 'vitest';
import { Bindings } from '../../src/app/input/bindings';
import { Input } from '../../src/app/input/input';
import { attachKeyboard } from '../../src/platform/input/keyboard';

afterEach(() => vi.unstubAllGlobals());

function keyboard(rebound = {}) {
  const window = new EventTarget();
  for (const name of ['HTMLInputElement', 'HTMLTextAreaElement']) vi.stubGlobal(name, class {});
  vi.stubGlobal('window', window);
  const input = new Input();
  input.bindings.value = new Bindings(rebound);
  attachKeyboard(input);
  const send = (type, key, code) => window.dispatchEvent(Object.assign(new Event(type), { key, code }));
  const offered = [];
  input.listen(({ action }) => void offered.push(action));
  return { input, send, offered };
}

it.each([
  ['ArrowLeft', '', ['left']],
  ['Left', undefined, ['left']],
  ['ArrowUp', 'Unidentified', ['up']],
  ['ArrowDown', 'Numpad2', ['down']],
  ['W', '', ['up']],
  [' ', '', ['confirm']],
  ['Enter', 'NumpadEnter', ['confirm']],
  ['Escape', 'CapsLock', ['back', 'pause']],
  ['p', '', ['pause']],
  ['y', '', ['yes']],
  ['Unidentified', '', []],
  ['Tab', '', []],
])('the key "%s" with the code "%s" does %j, and is let go', (key, code, actions) => {
  const { input, send, offered } = keyboard();
  send('keydown', key, code);
  expect(offered).toEqual(actions);
  send('keyup', key, code);
  expect(actions.filter((action) => input.isHeld(action))).toEqual([]);
});

it.each(['J', 'Y', 'N'])('%s answers no question once it has another job', (letter) => {
  const { input, send, offered } = keyboard({ 'keyboard 0 left': `Key${letter}` });
  send('keydown', letter.toLowerCase(), `Key${letter}`);
  expect([offered, input.isLetterBound(letter)]).toEqual([['left'], true]);
});
