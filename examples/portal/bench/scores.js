// npm run bench: posts scores to the portal over loopback, with and without players who send slow replays.
import { readFileSync } from 'node:fs';
import { Checker, startPool } from '../server/checker.js';
import { buildPortal } from '../server/portal.js';

/** @typedef {{ replay: string, score: number }} Entry */

/** @type {{ day: string, honest: Entry[], slow: Entry }} */
const { day, honest, slow } = JSON.parse(readFileSync(new URL('replays.json', import.meta.url), 'utf8'));
const PLAYERS = [1, 2, 3, 4];
/** The cases take turns, so that whatever else the machine does weighs on all alike. */
const TURNS = 10;
const TURN_MS = 2000;

/** For comparison: it plays every replay through. */
function plainChecker() {
  const pool = startPool();
  return {
    /** @type {Checker['check']} */
    check: (_player, replay) => pool.run({ replay }),
    close: () => pool.destroy(),
  };
}

/** @param {Pick<Checker, 'check' | 'close'>} checker */
async function startPortal(checker) {
  const portal = await buildPortal({ database: ':memory:', today: () => day, checker });
  return { address: await portal.listen({ host: '127.0.0.1', port: 0 }), close: () => portal.close() };
}

/**
 * For one turn, sends the entries again and again, each as soon as the last is answered.
 * @param {string} address
 * @param {string} account
 * @param {Entry[]} entries
 */
async function play(address, account, entries) {
  const headers = { 'content-type': 'application/json', cookie: `player=${account}` };
  const answers = [];
  for (const end = performance.now() + TURN_MS; performance.now() < end; ) {
    for (const entry of entries) {
      const [began, body] = [performance.now(), JSON.stringify({ account, ...entry })];
      const response = await fetch(`${address}/api/scores`, { method: 'POST', headers, body });
      await response.text();
      answers.push({ ok: response.ok, ms: performance.now() - began });
    }
  }
  return answers;
}

/**
 * Gives the honest players' answers, and the time until the last of them.
 * @param {{ address: string, hasSlow: boolean }} trial
 */
async function takeTurn({ address, hasSlow }) {
  const began = performance.now();
  const others = hasSlow ? PLAYERS.map((player) => play(address, `slow${player}`, [slow])) : [];
  const answers = await Promise.all(PLAYERS.map((player) => play(address, `honest${player}`, honest)));
  const ms = performance.now() - began;
  await Promise.all(others);
  return { answers: answers.flat(), ms };
}

/** @param {Awaited<ReturnType<typeof takeTurn>>[]} turns */
function figuresOf(turns) {
  const answers = turns.flatMap((turn) => turn.answers);
  const waits = answers.flatMap(({ ok, ms }) => (ok ? ms : [])).sort((a, b) => a - b);
  const seconds = turns.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  /** @param {number} share */
  const at = (share) => Math.round(waits[Math.ceil(share * waits.length) - 1]);
  return {
    'verified a second': Number((waits.length / seconds).toFixed(1)),
    'median ms': at(0.5),
    '95% ms': at(0.95),
    refused: answers.length - waits.length,
  };
}

const [ours, plain] = [await startPortal(new Checker()), await startPortal(plainChecker())];
const trials = [
  { name: 'Honest players alone', address: ours.address, hasSlow: false },
  { name: 'With slow replays', address: ours.address, hasSlow: true },
  { name: 'With slow replays, each played through', address: plain.address, hasSlow: true },
].map((trial) => ({ ...trial, turns: /** @type {Parameters<typeof figuresOf>[0]} */ ([]) }));

// The first turns warm the threads up, and do not count.
for (let turn = 0; turn <= TURNS; turn++) for (const trial of trials) trial.turns.push(await takeTurn(trial));
console.table(Object.fromEntries(trials.map(({ name, turns }) => [name, figuresOf(turns.slice(1))])));
await Promise.all([ours.close(), plain.close()]);
