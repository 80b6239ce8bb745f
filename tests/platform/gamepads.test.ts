import { describe, expect, it, vi } from 'vitest';
import { Input } from '../../src/app/input/input';
import { Gamepads } from '../../src/platform/input/gamepads';
import { PadReader } from '../../src/platform/input/pad-reader';

function pad({ down = [], axes = {}, mapping = 'standard', buttons = 17, axisCount = 10, ...rest } = {}) {
  return {
    id: 'pad',
    index: 0,
    connected: true,
    mapping,
    buttons: Array.from({ length: buttons }, (_, index) => ({ pressed: down.includes(index) })),
    axes: Array.from({ length: axisCount }, (_, index) => axes[index] ?? 0),
    ...rest,
  };
}

const actionOf = (part) => new Input().controlAt('pad', 0, String(part)).actions[0] ?? part;

/** What one reader makes of each state in turn. */
function readings(states, kind = {}) {
  const reader = new PadReader();
  return states.map((state) => [...reader.read(pad({ ...kind, ...state }))].map(actionOf).join('+'));
}
const onAxis = (axis, values) => values.map((value) => ({ axes: { [axis]: value } }));
const UNMAPPED = { mapping: '', buttons: 12 };

describe('a pad', () => {
  it('has the standard buttons', () => {
    const states = [0, 1, 8, 9, 12, 13, 14, 15].map((button) => ({ down: [button] }));
    expect(readings(states)).toEqual(['confirm', 'back', 'quit', 'pause', 'up', 'down', 'left', 'right']);
  });

  it('presses its stick at 0.5 and releases it at 0.35', () => {
    expect(readings(onAxis(0, [0.45, 0.5, 0.4, 0.3, -0.9]))).toEqual(['', 'right', 'right', '', 'left']);
  });

  it('follows the dominant axis, without fluttering on the diagonal', () => {
    const states = [
      [0.7, 0.6],
      [0.68, 0.72],
      [0.5, 0.85],
    ].map((axes) => ({ axes }));
    expect(readings(states)).toEqual(['right', 'right', 'down']);
  });

  it('may have its D-pad on axes 6 and 7', () => {
    expect(readings([...onAxis(6, [0, -1, 1]), ...onAxis(7, [-1, 1])], UNMAPPED)).toEqual([
      '',
      'left',
      'right',
      'up',
      'down',
    ]);
  });

  it('may have a trigger there instead, which never steers', () => {
    expect(readings(onAxis(6, [-1, -0.6, 0, 1, -1]), UNMAPPED).join('')).toBe('');
  });

  it('may have a hat on axis 9', () => {
    const values = [0, 3.28, -1, -5 / 7, -3 / 7, 1 / 7, 5 / 7, 9 / 7];
    expect(readings(onAxis(9, values), UNMAPPED)).toEqual(['', '', 'up', 'up+right', 'right', 'down', 'left', '']);
  });

  it('may be first seen with its stick pushed, which counts once it has been let go', () => {
    expect(readings(onAxis(0, [-1, ...Array(10).fill(0), -1])).slice(-2)).toEqual(['', 'left']);
  });

  it('may be a pedal, which only passes its middle', () => {
    expect(readings(onAxis(1, [-1, -0.3, 0, 0.3, 1, 0, -1]), UNMAPPED).join('')).toBe('');
  });

  it('may be an unmapped Xbox pad', () => {
    expect(readings([{ down: [6] }, { down: [7] }], { mapping: '', buttons: 11, axisCount: 8 })).toEqual([
      'quit',
      'pause',
    ]);
  });
});

describe('polling', () => {
  function polled() {
    const input = new Input();
    const presses = [];
    input.listen(({ action, isRepeat }) => presses.push(isRepeat ? `${action} again` : action) > 0);
    const watcher = { connected: vi.fn(), lost: vi.fn() };
    const list = vi.fn();
    const gamepads = new Gamepads(input, watcher, list);
    const poll = (pads, nowMs = 0) => {
      list.mockReturnValue(pads);
      gamepads.poll(nowMs);
    };
    return { input, presses, watcher, list, gamepads, poll };
  }

  it('finds a pad in any slot, and repeats only held directions', () => {
    const { presses, poll } = polled();
    for (const nowMs of [0, 300, 400, 450]) poll([null, null, null, pad({ index: 3, down: [0, 13] })], nowMs);
    expect(presses).toEqual(['confirm', 'down', 'down again']);
  });

  it('lets go of a direction when another pad takes the slot', () => {
    const { input, watcher, poll } = polled();
    poll([pad({ down: [14] })]);
    expect(input.heldDirections()).toEqual(['left']);
    poll([pad({ id: 'other' })]);
    expect(input.heldDirections()).toEqual([]);
    expect(watcher.lost).toHaveBeenCalledExactlyOnceWith(true);
  });

  it('does not mind an idle pad going', () => {
    const { watcher, poll } = polled();
    poll([null, pad({ index: 1, down: [1] })]);
    poll([pad({ down: [0] }), pad({ index: 1 })]);
    poll([pad(), null]);
    expect(watcher.lost).toHaveBeenCalledExactlyOnceWith(false);
  });

  it.each([
    ['every axis at -1', { mapping: '', axes: Array(10).fill(-1) }],
    ['a mapped stick at 1', { axes: [1, 1] }],
    ['a switch that is always on', { mapping: '', buttons: 32, down: [20] }],
  ])('gives a device with %s no seat and no say', (_, device) => {
    const { input, presses, watcher, poll } = polled();
    for (let frame = 0; frame < 60; frame++) poll([pad(device), pad({ index: 1 })], frame * 16);
    expect(watcher.connected).not.toHaveBeenCalled();
    poll([pad(device), pad({ index: 1, down: [14] })], 1000);
    expect([presses, input.heldDirections(0), input.pads.size]).toEqual([['left'], ['left'], 1]);
  });

  it.each([
    ['in step', 0, 0, {}],
    ['a frame late', 1, 1, {}],
    ['late at first, and then early', 1, -1, {}],
    ['with other numbers for its buttons', 0, 1, { mapping: '', shift: 1 }],
  ])('hears a pad once that is listed twice, %s', (_, firstLag, laterLag, { shift = 0, ...kind }) => {
    const { input, presses, poll } = polled();
    const downAt = (frame, by = 0) => (frame % 20 >= 5 && frame % 20 < 10 ? [by] : []);
    for (let frame = 0; frame < 60; frame++) {
      const twin = pad({ ...kind, down: downAt(frame - (frame < 20 ? firstLag : laterLag), shift) });
      poll([twin, pad({ index: 1, down: downAt(frame) })], frame * 16);
    }
    expect([presses, input.pads.size]).toEqual([['confirm', 'confirm', 'confirm'], 1]);
  });

  it('seats two players who began with the same press, at the next one that differs', () => {
    const { input, poll } = polled();
    poll([pad({ down: [0] }), pad({ index: 1, down: [0] })]);
    for (const nowMs of [500, 600]) poll([pad(), pad({ index: 1, down: [15] })], nowMs);
    expect([input.heldDirections(0), input.heldDirections(1)]).toEqual([[], ['right']]);
  });

  it('rumbles the pad in use, and no other', () => {
    const { gamepads, poll } = polled();
    const [idle, held] = [vi.fn(), vi.fn(async () => undefined)];
    poll([
      pad({ vibrationActuator: { playEffect: idle } }),
      pad({ index: 1, down: [0], vibrationActuator: { playEffect: held } }),
    ]);
    gamepads.rumble([0.5, 90]);
    expect(held).toHaveBeenCalledWith('dual-rumble', { duration: 90, strongMagnitude: 0.5, weakMagnitude: 0.5 });
    expect(idle).not.toHaveBeenCalled();
  });

  it('survives a frame that forbids gamepads', () => {
    const { list, gamepads } = polled();
    list.mockImplementation(() => {
      throw new Error('denied');
    });
    expect(() => gamepads.poll(0)).not.toThrow();
  });
});
