/** Runs in the page, with frames held: a seeded burst of whatever keys, pads and the window can do. */
export async function rampage([seed, actions, pastes]) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const KEYS =
    'ArrowUp ArrowDown ArrowLeft ArrowRight ArrowLeft ArrowRight Enter Enter Space Escape Backspace KeyW KeyA KeyP KeyR KeyU KeyM KeyN KeyQ Comma Period Delete'.split(
      ' ',
    );
  const key = (type, code) =>
    (document.activeElement ?? window).dispatchEvent(
      new KeyboardEvent(type, { code, key: code.replace('Key', ''), bubbles: true }),
    );
  const pad = () => pick(window.fakePads.filter(Boolean));
  const MOVES = [
    ...Array(6).fill(() => [pick(KEYS)].map((code) => [key('keydown', code), random() < 0.8 && key('keyup', code)])),
    ...Array(3).fill(() =>
      pick([...document.querySelectorAll('button')].filter((button) => !button.closest('[inert]')))?.click(),
    ),
    ...Array(3).fill(() =>
      pad()?.buttons.splice(pick([0, 0, 1, 2, 3, 4, 5, 7, 9, 12, 13, 14, 15]), 1, { pressed: random() < 0.5 }),
    ),
    () => pad()?.axes.splice(pick([0, 1]), 1, pick([-1, 0, 0, 1])),
    // Plugs, swaps or pulls a pad, whatever is held on it.
    () => {
      const index = pick([0, 1]);
      const fresh = {
        id: pick(['one', 'other']),
        index,
        connected: true,
        mapping: pick(['standard', '']),
        axes: [0, 0],
        buttons: Array(17).fill({ pressed: false }),
      };
      window.fakePads[index] = pick([fresh, fresh, null]);
    },
    () => random() < 0.3 && window.dispatchEvent(new Event(pick(['blur', 'focus']))),
    () => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', pick(pastes));
      if (random() < 0.15) document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
  ];
  for (let action = 0; action < actions; action++) {
    pick(MOVES)();
    await window.frameControl.pass(pick([0, 1, 1, 4]), pick([10, 60, 144]));
  }
}
