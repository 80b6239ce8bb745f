import { setImmediate } from 'node:timers/promises';
import { lazyPart } from '../../src/app/loading/part';

/** A part whose latest download the test ends by hand. Both ends wait until every promise that follows has run. */
export function slowPart(value) {
  const downloads = [];
  const part = lazyPart(() => new Promise((resolve, reject) => downloads.push({ resolve, reject })));
  return {
    part,
    downloads,
    arrive: () => setImmediate(downloads.at(-1).resolve(value)),
    fail: () => setImmediate(downloads.at(-1).reject(new Error('offline'))),
  };
}
