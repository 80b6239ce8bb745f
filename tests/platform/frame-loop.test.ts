import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../src/platform/frames/frame-loop';

const REFRESH_MS = 16;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  vi.stubGlobal('requestAnimationFrame', (run) =>
    setTimeout(() => run(performance.now()), REFRESH_MS - (performance.now() % REFRESH_MS)),
  );
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A loop that has been left alone for long enough to slow down. */
function idleLoop(idleGapMs, poll = () => undefined) {
  const loop = new FrameLoop({ frameGapMs: (idleMs) => (idleMs < 1000 ? 0 : idleGapMs), poll, pollGapMs: () => 16 });
  const elapsed = [];
  loop.add((_timeMs, elapsedMs) => elapsed.push(elapsedMs));
  vi.advanceTimersByTime(2000);
  elapsed.length = 0;
  return { loop, elapsed };
}

test('a loop that is woken on every frame misses none, and loses no time', () => {
  const { loop, elapsed } = idleLoop(Infinity);
  loop.add(loop.wake);
  vi.advanceTimersByTime(300 * REFRESH_MS);
  expect(elapsed).toHaveLength(300);
  expect(new Set(elapsed.slice(1))).toEqual(new Set([REFRESH_MS]));
});

test('it says when it is idle, which a slow frame is not', () => {
  const { loop } = idleLoop(100);
  expect(loop.isIdle).toBe(true);
  vi.stubGlobal('requestAnimationFrame', (run) => setTimeout(() => run(performance.now()), 100));
  loop.wake();
  vi.advanceTimersByTime(500);
  expect(loop.isIdle).toBe(false);
});

test('left alone, it slows down and keeps a true clock', () => {
  const { loop, elapsed } = idleLoop(100);
  const before = loop.timeMs;
  vi.advanceTimersByTime(10_000);
  expect(elapsed.length).toBeGreaterThan(85);
  expect(elapsed.length).toBeLessThan(110);
  expect(Math.abs(loop.timeMs - before - 10_000)).toBeLessThan(120);
});

test('asleep, it runs no frame and its clock stands still, so that nothing jumps on waking', () => {
  const { loop, elapsed } = idleLoop(Infinity);
  vi.advanceTimersByTime(60_000);
  expect(elapsed).toEqual([]);
  loop.wake();
  vi.advanceTimersByTime(REFRESH_MS);
  expect(elapsed).toEqual([expect.closeTo(1000 / 60)]);
});

test.each([100, Infinity])(
  'with %d ms between frames, a pad is still read sixty times a second, by the true time',
  (gapMs) => {
    const times = [];
    idleLoop(gapMs, (nowMs) => times.push([nowMs, performance.now()]));
    vi.advanceTimersByTime(1000);
    expect(times.filter(([told, real]) => told !== real)).toEqual([]);
    expect(Math.max(...times.slice(1).map(([nowMs], index) => nowMs - times[index][0]))).toBe(16);
    expect(times.at(-1)[0]).toBeGreaterThan(2980);
  },
);

test('a press that a poll finds gets the very next frame', () => {
  let isPressed = false;
  const { loop, elapsed } = idleLoop(Infinity, () => isPressed && loop.wake());
  isPressed = true;
  vi.advanceTimersByTime(2 * REFRESH_MS);
  expect(elapsed).toHaveLength(1);
});

test('after a sleep that ends by itself, too, nothing jumps', () => {
  const { elapsed } = idleLoop(5000);
  vi.advanceTimersByTime(5500);
  expect(elapsed).toEqual([expect.closeTo(1000 / 60)]);
});

test('a task that throws does not end the loop', () => {
  const { loop, elapsed } = idleLoop(Infinity);
  const stop = loop.add(() => {
    stop();
    throw new Error('once');
  });
  expect(() => vi.advanceTimersByTime(REFRESH_MS)).toThrow('once');
  vi.advanceTimersByTime(3 * REFRESH_MS);
  expect(elapsed).toHaveLength(4);
});
