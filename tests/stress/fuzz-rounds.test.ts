// A replay and a stored round have one format, which is each mode's own.
import { beforeAll, describe, expect, it } from 'vitest';
import { PUZZLES } from '../../src/app/robot-lab/campaign';
import { isRecorded, playAll, setupToContinue } from '../../src/domain/core/mode';
import { readEnvelope, readOwnReplay, writeReplay } from '../../src/domain/core/replay-code';
import { verifyReplay } from '../../src/exports/replay';
import { ALL_MODES } from '../../src/modes/all-modes';
import { replays as SECOND_VERSION } from '../fixtures/formats-v2.json';
import FIRST_VERSION from '../fixtures/replays-v1.json';
import { puzzleRecording } from '../support/replays';
import { sized } from '../support/stress';
import { structureOf } from '../support/structure';
import { expectLinearCost, fuzz, LONG } from './fuzz';
import { mangledBytes, mangledCode, mangledValue } from './mangle';
import { codeOf, drivenCode, driverOf } from './rounds';

const RELEASED = FIRST_VERSION.map(({ code }) => code);
/** For each mode. */
const ROUNDS = sized(12, 500);
/** A mangled length may ask for two hours of play. */
const MOST_STEPS = 2000;

/** It gives a cause in words, or a result that makes sense. */
function verify(code) {
  const verdict = verifyReplay(String(code));
  if (!verdict.official) expect(`${verdict.code}: ${verdict.message}`).toMatch(/^[a-z-]+: [A-Z].+\.$/);
  if (!verdict.ok) return false;
  expect(verdict.outcome).toMatch(/^(won|lost)$/);
  for (const name of ['score', 'ticks', 'timeMs', 'players'])
    expect(Number.isSafeInteger(verdict[name]) && verdict[name] >= 0, name).toBe(true);
  return true;
}

/** Changes the run itself, until the mode's format can hold the change. */
function mangledRun(mode, code, random) {
  const replay = readOwnReplay(mode, code);
  for (;;) {
    const run = mangledValue(replay.run, random);
    try {
      return writeReplay(mode, { ...replay, run });
    } catch {}
  }
}

it.each([
  [sized(400, 20_000), 'replay codes', mangledBytes],
  [sized(400, 20_000), 'contents of released replays', mangledCode],
])('%i mangled %s give a result or a cause', LONG, (count, _, mangle) =>
  fuzz(count, (random) => mangle(random.pick(RELEASED), random), verify),
);

it('a long run of any one mark in a replay costs no more than its length', () => expectLinearCost(RELEASED[0], verify));

describe.each(ALL_MODES)('$game $id', (mode) => {
  const { notState } = driverOf(mode);
  const isOwn = (code) => readEnvelope(code).value.mode === mode.id;
  let [finished, unfinished] = [];
  beforeAll(() => {
    // Practice has Arcade's formats.
    const others = [...SECOND_VERSION.map(({ code }) => code), puzzleRecording(PUZZLES.length).code()].map((code) =>
      mode.isPractice && readEnvelope(code).value.mode === 'arcade'
        ? writeReplay(mode, readOwnReplay(mode, code))
        : code,
    );
    finished = [drivenCode(mode, 1, 'easy'), drivenCode(mode, 2, 'normal'), ...others.filter(isOwn)];
    unfinished = [drivenCode(mode, 1, 'easy', 2), drivenCode(mode, 2, 'normal', 150), ...finished];
  });
  const from = (codes) => (random) =>
    random.fraction() < 0.3 ? mangledCode(random.pick(codes), random) : mangledRun(mode, random.pick(codes), random);

  it('has a sample of each version of its format', () => {
    const versions = finished.map((code) => String(readEnvelope(code).value.version));
    expect(new Set(versions)).toEqual(new Set(Object.keys(mode.versions)));
  });

  if (isRecorded(mode))
    it(`${ROUNDS} mangled replays give a result or a cause`, LONG, () => fuzz(ROUNDS, from(finished), verify));

  function goOn(replay) {
    const setup = setupToContinue(mode, replay);
    return { setup, round: playAll(mode.createRound(setup), mode.commandsOf(replay.run).slice(0, MOST_STEPS)) };
  }

  it(`${ROUNDS} mangled stored rounds are refused, or can be continued and stored again`, LONG, () => {
    const more = mode.commandsOf(readOwnReplay(mode, finished[1]).run).slice(0, 100);
    return fuzz(ROUNDS, from(unfinished), (code) => {
      const replay = readOwnReplay(mode, code);
      if (!replay) return false;
      const { setup, round } = goOn(replay);
      if (mode.commandsOf(replay.run).length + more.length <= MOST_STEPS) playAll(round, more);
      // The game stores no round before its first move.
      if (round.status === 'ready') return true;
      const again = goOn(readOwnReplay(mode, codeOf(mode, setup, round, replay.difficulty)));
      expect(structureOf(again.round.snapshot(), notState)).toEqual(structureOf(round.snapshot(), notState));
      return true;
    });
  });
});
