import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Refusal } from './refusal.js';

/** @typedef {ReturnType<typeof import('trio-arcade/replay').verifyReplay>} Verdict */

export const WORKER = new URL('check-replay.js', import.meta.url).href;
/** A daily challenge fits the first. The second is for a machine that was busy just then. */
const BUDGET_MS = { quick: 500, slow: 5000 };
const PENALTY_MS = 10 * 60_000;
const MAX_WAITING = 200;

/**
 * Checks replays in two pools of worker threads. One that is not done quickly moves to the slow pool, and if it is no
 * daily challenge, so do its sender's next ones. Each player has one check at a time, so nobody can fill a queue alone.
 */
export class Checker {
  #quick = new Piscina({ filename: WORKER, minThreads: availableParallelism(), maxThreads: availableParallelism() });
  #slow = new Piscina({ filename: WORKER, minThreads: 1, maxThreads: 1, niceIncrement: 15 });
  /** @type {Set<string>} */
  #waiting = new Set();
  /** @type {Set<string>} */
  #penalised = new Set();

  /**
   * @param {string} player
   * @param {string} replay
   * @returns {Promise<Verdict>}
   */
  async check(player, replay) {
    if (this.#waiting.has(player)) throw new Refusal(429, 'Your last score is still being checked.');
    this.#waiting.add(player);
    try {
      if (!this.#penalised.has(player)) {
        const verdict = await run(this.#quick, replay, BUDGET_MS.quick);
        if (verdict.code !== 'over-budget') return verdict;
      }
      const verdict = await run(this.#slow, replay, BUDGET_MS.slow);
      if (!(verdict.ok && verdict.daily)) this.#penalise(player);
      return verdict;
    } finally {
      this.#waiting.delete(player);
    }
  }

  async close() {
    await Promise.all([this.#quick.destroy(), this.#slow.destroy()]);
  }

  /** @param {string} player */
  #penalise(player) {
    if (this.#penalised.has(player)) return;
    this.#penalised.add(player);
    setTimeout(() => this.#penalised.delete(player), PENALTY_MS).unref();
  }
}

/**
 * @param {Piscina} pool
 * @param {string} replay
 * @param {number} budgetMs
 * @returns {Promise<Verdict>}
 */
function run(pool, replay, budgetMs) {
  if (pool.queueSize >= MAX_WAITING) throw new Refusal(503, 'Too many scores are waiting. Try again later.');
  return pool.run({ replay, budgetMs });
}
