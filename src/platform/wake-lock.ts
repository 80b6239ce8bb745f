import type { Input } from '../app/input/input';

/** Long enough to think over a puzzle or watch a replay. */
const AWAKE_MS = 180_000;

interface PolicyAware {
  readonly featurePolicy?: { allowsFeature(name: string): boolean };
}

/** The system does not count a pad's presses as activity, so each of them keeps the screen on for a while. */
export function keepAwakeForPads(input: Input): void {
  // Asking in a frame that may not would log an error in the host's console.
  if (!navigator.wakeLock || (document as PolicyAware).featurePolicy?.allowsFeature('screen-wake-lock') === false)
    return;
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const forget = (): undefined => {
    lock = undefined;
  };
  input.gestures.subscribe(() => {
    if (input.device.peek() !== 'pad') return;
    // The browser releases it whenever the tab is hidden, and refuses it on a low battery.
    lock ??= navigator.wakeLock.request('screen').then((held) => Object.assign(held, { onrelease: forget }), forget);
    clearTimeout(timer);
    timer = setTimeout(() => void lock?.then((held) => held?.release()), AWAKE_MS);
  });
}
