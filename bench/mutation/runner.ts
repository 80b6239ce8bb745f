// Runs the bundled tests, in a process of its own: a changed number may well use up all memory.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction, Script } from 'node:vm';
import { expect } from 'vitest';

export interface TestFacts {
  /** Its place among the bundle's tests. */
  readonly index: number;
  readonly ms: number;
  /** The ids of the numbers that are read when it runs alone. */
  readonly reads: readonly number[];
}

export interface Trial {
  readonly id: number;
  readonly value: number;
  /** The tests to run, and how long each may take. */
  readonly plan: readonly { readonly index: number; readonly limitMs: number }[];
}

export interface Outcome {
  readonly passes: boolean;
  /** The test that failed, unless the bundle did not even load. */
  readonly failed?: number;
}

const LOADING_LIMIT_MS = 5000;

const bundle = process.argv[2];
const requirePackage = createRequire(bundle);
const runBundle = compileFunction(readFileSync(bundle, 'utf8'), ['exports', 'require', '__number']);

/** Of Vitest, the tests get its own `expect`, and a plain `describe`, `it` and `it.each`. They have to be synchronous. */
function loadTests() {
  const tests: { run(): void }[] = [];
  const it = (_name, run) => tests.push({ run });
  it.each = (rows) => (name, run) => {
    for (const row of rows) it(name, () => run(...(Array.isArray(row) ? row : [row])));
  };
  const vitest = { expect, describe: (_name, body) => body(), it };
  runBundle({}, (name) => (name === 'vitest' ? vitest : requirePackage(name)), number);
  return tests;
}

const callTask = new Script('task()');

/** Throws if it takes too long, even in an endless loop. */
function within<T>(timeout: number, task: () => T): T {
  Object.assign(globalThis, { task });
  return callTask.runInThisContext({ timeout });
}

let change = { id: -1, value: 0 };
let reads: Set<number> | undefined;

/** The same function for every run, which keeps the compiled bundle fast. */
function number(id: number, value: number): number {
  reads?.add(id);
  return id === change.id ? change.value : value;
}

/** Each test gets a fresh bundle, or a cache could hand it a number that it is never seen to read. */
function survey(): TestFacts[] {
  const facts = loadTests().map((_, index) => {
    reads = new Set();
    const { run } = loadTests()[index];
    const began = performance.now();
    run();
    return { index, ms: performance.now() - began, reads: [...reads] };
  });
  reads = undefined;
  return facts;
}

function attempt({ id, value, plan }: Trial): Outcome {
  change = { id, value };
  let running: number | undefined;
  try {
    const tests = within(LOADING_LIMIT_MS, loadTests);
    for (const { index, limitMs } of plan) {
      running = index;
      within(limitMs, tests[index].run);
    }
    return { passes: true };
  } catch {
    return { passes: false, failed: running };
  }
}

process.on('message', (message: Trial | 'survey') => process.send(message === 'survey' ? survey() : attempt(message)));
