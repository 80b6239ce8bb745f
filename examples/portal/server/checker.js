import { availableParallelism } from 'node:os';
import { setTimeout as wait } from 'node:timers/promises';
import { Piscina } from 'piscina';
import { Refusal } from './refusal.js';

/** Far more than any challenge takes, so that a busy machine refuses no honest score. */
const BUDGET_MS = 5000;
const WAIT_AFTER_REFUSAL_MS = 1000;
const MAX_WAITING = 200;

export function startPool() {
  const threads = availableParallelism();
  return new Piscina({
    filename: new URL('check-replay.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
}

/** Checks replays in worker threads. Each player has one check at a time, so nobody can fill the queue alone. */
export class Checker {
  #pool = startPool();
  /** @type {Set<string>} */
  #waiting = new Set();

  /**
   * @param {string} player
   * @param {string} replay
   * @param {string} day
   * @returns {Promise<ReturnType<typeof import('trio-arcade/replay').verifyReplay>>}
   */
  async check(player, replay, day) {
    if (this.#waiting.has(player)) throw new Refusal(429, 'Your last score is still being checked.');
    if (this.#waiting.size >= MAX_WAITING) throw new Refusal(503, 'Too many scores are waiting. Try again later.');
    this.#waiting.add(player);
    try {
      // A day's challenges are short, and any other round, which may last for hours, is refused without being played.
      const verdict = await this.#pool.run({ replay, daily: day, officialOnly: true, budgetMs: BUDGET_MS });
      if (!verdict.ok) await wait(WAIT_AFTER_REFUSAL_MS);
      return verdict;
    } finally {
      this.#waiting.delete(player);
    }
  }

  close() {
    return this.#pool.destroy();
  }
}
