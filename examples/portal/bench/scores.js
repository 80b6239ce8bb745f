// npm run bench: posts scores to the portal over loopback, with and without players who send slow replays.
import { readFileSync } from 'node:fs';
import { setTimeout as wait } from 'node:timers/promises';
import { Checker, startPool } from '../server/checker.js';
import { buildPortal } from '../server/portal.js';

/** @typedef {{ replay: string, score: number }} Entry */

/** @type {{ day: string, honest: Entry[], slow: Entry }} */
const { day, honest, slow } = JSON.parse(readFileSync(new URL('replays.json', import.meta.url), 'utf8'));
const HONEST_PLAYERS = 4;
const SLOW_PLAYERS = 4;
const WARM_UP_MS = 3000;
const MEASURE_MS = 15_000;

/** For comparison: it plays every replay through. */
function plainChecker() {
  const pool = startPool();
  return {
    /** @type {Checker['check']} */
    check: (_player, replay) => pool.run({ replay }),
    close: () => pool.destroy(),
  };
}

/**
 * @param {Pick<Checker, 'check' | 'close'>} checker
 * @param {number} slowPlayers
 */
async function measure(checker, slowPlayers) {
  const portal = await buildPortal({ database: ':memory:', today: () => day, checker });
  const address = await portal.listen({ host: '127.0.0.1', port: 0 });
  const hangUp = new AbortController();
  /** @type {number[]} */
  let waits = [];
  let refused = 0;

  /**
   * Sends the next entry as soon as the last is answered.
   * @param {string} account
   * @param {Entry[]} entries
   */
  async function play(account, entries) {
    const headers = { 'content-type': 'application/json', cookie: `player=${account}` };
    for (let turn = 0; ; turn++) {
      const [began, body] = [performance.now(), JSON.stringify({ account, ...entries[turn % entries.length] })];
      const response = await fetch(`${address}/api/scores`, { method: 'POST', headers, body, signal: hangUp.signal });
      await response.text();
      if (entries !== honest) continue;
      if (response.ok) waits.push(performance.now() - began);
      else refused++;
    }
  }

  const players = Array.from({ length: HONEST_PLAYERS }, (_, index) => play(`honest${index}`, honest));
  await wait(WARM_UP_MS);
  waits = [];

  for (let index = 0; index < slowPlayers; index++) players.push(play(`slow${index}`, [slow]));
  await wait(MEASURE_MS);
  hangUp.abort();
  await Promise.allSettled(players);
  portal.log.level = 'silent';
  await portal.close();

  const sorted = waits.toSorted((a, b) => a - b);
  /** @param {number} share */
  const at = (share) => Math.round(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  const perSecond = Number(((1000 * waits.length) / MEASURE_MS).toFixed(1));
  return { 'verified a second': perSecond, 'median ms': at(0.5), '95% ms': at(0.95), 'longest ms': at(1), refused };
}

console.table({
  'Honest players alone': await measure(new Checker(), 0),
  'With slow replays': await measure(new Checker(), SLOW_PLAYERS),
  'With slow replays, each played through': await measure(plainChecker(), SLOW_PLAYERS),
});
