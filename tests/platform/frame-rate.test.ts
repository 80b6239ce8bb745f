import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { Input } from '../../src/app/input/input';
import { Pauses } from '../../src/app/round/pauses';
import { Stopwatch } from '../../src/app/round/stopwatch';
import { frameGapMs } from '../../src/platform/frames/frame-rate';

function on(scene, { reducedMotion = false, isRound = false } = {}) {
  return {
    input: new Input(),
    pauses: new Pauses(),
    round: { info: signal(isRound ? {} : undefined) },
    navigation: { route: signal({ scene }) },
    preferences: { settings: { reducedMotion } },
  };
}

/** The frames in a minute of being left alone, after the first seconds. */
function framesAMinute(app) {
  let frames = 0;
  for (let idleMs = 2000; ; frames++) {
    idleMs += frameGapMs(app, idleMs) || 1000 / 60;
    if (idleMs > 62_000) return frames;
  }
}

test('every screen has the full rate just after a press', () => {
  for (const app of [on('menu'), on('goodbye'), on('dice-duel', { isRound: true, reducedMotion: true })])
    expect(frameGapMs(app, 1000)).toBe(0);
});

test('left alone, the menu goes on, a round stirs now and then, and other screens stop', () => {
  expect(framesAMinute(on('menu'))).toBe(1200);
  expect(framesAMinute(on('dice-duel', { isRound: true }))).toBeGreaterThan(100);
  expect(framesAMinute(on('dice-duel', { isRound: true }))).toBeLessThan(200);
  expect(framesAMinute(on('goodbye'))).toBe(0);
  expect(framesAMinute(on('menu', { reducedMotion: true }))).toBe(0);
});

test.each(['player', 'out-of-view', 'host', 'ad'])(
  'a pause (%s) stops the frames at once, unless a control is held',
  (reason) => {
    const app = on('pacman', { isRound: true });
    app.pauses.add(reason);
    expect(frameGapMs(app, 0)).toBe(Infinity);
    app.input.press({ id: 'Escape', device: 'keyboard', actions: [] });
    expect(frameGapMs(app, 10_000)).toBe(0);
  },
);

test("a round's time goes on without frames, and stops in a pause", () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const watch = new Stopwatch(500);
  for (const isRunning of [false, true, true, false, true]) {
    watch.setRunning(isRunning);
    vi.advanceTimersByTime(10_000);
  }
  expect(watch.timeMs).toBe(30_500);
  vi.useRealTimers();
});
