// What every mode has to keep to. A mode joins with a file drivers/<game>/<mode>.ts, whose default export has:
//   setup(seed, difficulty)        a setup for a short round, in which as much as possible happens
//   *commands(round, setup, seed)  yields each command; the round has been stepped with one before the next is asked for
//   resultOf(round, setup)         optional: the `outcome` and `score`, where they are not `round.status` and `round.score`
//   offeredSetup(seed, difficulty) optional: a setup with the game's own later stages, where `setup` has others
//   notState                       optional: the names of fields, at any depth, that a snapshot rightly leaves out
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../src/domain/core/difficulty';
import { isRecorded, playAll, setupToContinue } from '../../src/domain/core/mode';
import { Random } from '../../src/domain/core/random';
import { readOwnReplay, writeReplay } from '../../src/domain/core/replay-code';
import { isOver } from '../../src/domain/core/rules';
import { verifyReplay } from '../../src/exports/replay';
import { GAMES } from '../../src/games';
import { ALL_MODES, findMode } from '../../src/modes/all-modes';
import { structureOf } from '../support/structure';

const DRIVERS = import.meta.glob('./drivers/*/*.ts', { eager: true, import: 'default' });
const OFFERED = GAMES.flatMap(({ id: game, modes }) => modes.map(({ id }) => ({ game, id })));
const CASES = DIFFICULTIES.map((difficulty, index) => ({ difficulty, seed: index + 1 }));
const MOST_STEPS = 20_000;

/** Lets the driver play a round. */
function drive(mode, driver, setup, seed) {
  const [round, commands, events] = [mode.createRound(setup), [], []];
  for (const command of driver.commands(round, setup, seed)) {
    commands.push(command);
    events.push(structureOf(round.step(command), driver.notState));
    if (isOver(round.status)) break;
    if (commands.length > MOST_STEPS) throw new Error(`The driver's round is not over after ${MOST_STEPS} steps`);
  }
  return { round, commands, events };
}

/** Where to take snapshots: at even distances, and just after the first event of each type, when most has changed. */
function marksIn(events) {
  const types = events.map((some) => some.map(({ type }) => type));
  const firsts = [...new Set(types.flat())].map((type) => types.findIndex((some) => some.includes(type)) + 1);
  return new Set([...firsts, ...[0, 1, 2, 3, 4].map((quarters) => Math.round((events.length * quarters) / 4))]);
}

it('the menu offers exactly the modes that have rules', () => {
  const names = (modes) => modes.map(({ game, id }) => `${game}/${id}`).sort();
  expect(names(ALL_MODES)).toEqual(names(OFFERED));
});

describe.each(OFFERED)('$game $id', ({ game, id }) => {
  const [mode, driver] = [findMode(game, id), DRIVERS[`./drivers/${game}/${id}.ts`]];

  it('has rules and a driver', () => {
    expect(mode, `Add src/modes/${game}/${id}.mode.ts`).toBeDefined();
    expect(driver, `Add tests/modes/drivers/${game}/${id}.ts, as the top of this file describes`).toBeDefined();
  });
  if (!mode || !driver) return;

  describe.each(CASES)('on $difficulty with seed $seed', ({ difficulty, seed }) => {
    const setup = driver.setup(seed, difficulty);
    const begin = () => mode.createRound(driver.setup(seed, difficulty));
    const copy = (value) => structureOf(value, driver.notState);
    let played = { round: undefined, commands: [], events: [] };
    beforeAll(() => {
      played = drive(mode, driver, setup, seed);
    });

    /** A round that has been stepped to its end, and what it was at each mark. */
    function stepped() {
      const [round, marks, stops] = [begin(), marksIn(played.events), []];
      for (let at = 0; at <= played.commands.length; at++) {
        if (at > 0) round.step(played.commands[at - 1]);
        if (!marks.has(at)) continue;
        const snapshot = round.snapshot();
        stops.push({ at, snapshot, snapshotThen: copy(snapshot), structure: copy(round) });
      }
      return { round, stops };
    }

    function expectRestored(round, { at, snapshot, structure }) {
      round.restore(snapshot);
      expect(copy(round), `restored to step ${at}`).toEqual(structure);
    }

    function expectSameEnd(round, from, end) {
      const events = played.commands.slice(from).map((command) => copy(round.step(command)));
      expect(events, `the events from step ${from}`).toEqual(played.events.slice(from));
      expect(copy(round), `the end, from step ${from}`).toEqual(end.structure);
    }

    it('the same setup and commands give the same round', () => {
      const [one, other] = [begin(), begin()];
      const differing = played.commands.findIndex(
        (command, at) =>
          ![one, other].every((round) => isDeepStrictEqual(copy(round.step(command)), played.events[at])) ||
          !isDeepStrictEqual(one.snapshot(), other.snapshot()),
      );
      expect(differing, 'the first step that differs').toBe(-1);
      expect(copy(one)).toEqual(copy(played.round));
      expect(played.events.flat(), 'the driver has to make something happen').not.toEqual([]);
    });

    if (isRecorded(mode)) {
      it('its replay verifies, with the outcome and the score of the round', () => {
        const { round } = played;
        expect(round.status, 'the driver has to finish the round').toSatisfy(isOver);
        const code = writeReplay(mode, { difficulty, speed: 100, timeMs: 1000, run: mode.record(setup, round) });
        const { outcome = round.status, score = round.score } = driver.resultOf?.(round, setup) ?? {};
        expect(verifyReplay(code)).toMatchObject({ ok: true, game, mode: id, difficulty, outcome, score });
      });
    }

    it('a round that is stored at any moment and continued equals the round played straight through', () => {
      const first = (driver.offeredSetup ?? driver.setup)(seed, difficulty);
      const straight = drive(mode, driver, first, seed);
      const codeOf = (from, round) =>
        writeReplay(mode, { difficulty, speed: 100, timeMs: 0, run: mode.record(from, round) });
      const random = new Random(seed, 'stops');
      for (let trial = 0; trial < 5; trial++) {
        const at = 1 + Math.floor(random.fraction() * (straight.commands.length - 1));
        const stopped = playAll(mode.createRound(first), straight.commands.slice(0, at));
        const replay = readOwnReplay(mode, codeOf(first, stopped));
        const later = setupToContinue(mode, replay);
        const round = playAll(mode.createRound(later), mode.commandsOf(replay.run));
        expect(copy(round.snapshot()), `after ${at} steps`).toEqual(copy(stopped.snapshot()));
        playAll(round, straight.commands.slice(at));
        expect(copy(round.snapshot()), `continued from step ${at}`).toEqual(copy(straight.round.snapshot()));
        expect(codeOf(later, round)).toBe(codeOf(first, straight.round));
      }
    });

    it('a snapshot restores backwards, into the same round', () => {
      const { round, stops } = stepped();
      for (const stop of stops) {
        expectRestored(round, stop);
        expectSameEnd(round, stop.at, stops.at(-1));
      }
    });

    it('a snapshot restores forwards, into a fresh round', () => {
      const { stops } = stepped();
      for (const stop of stops) {
        const round = begin();
        expectRestored(round, stop);
        expectSameEnd(round, stop.at, stops.at(-1));
      }
    });

    it('snapshots restore in any order, and neither steps nor restores change them', () => {
      const { round, stops } = stepped();
      for (const stop of new Random(seed).shuffled(stops)) {
        expectRestored(round, stop);
        // Commands from elsewhere, so that the round takes another course than the one in the later snapshots.
        playAll(round, played.commands.slice(0, 50));
      }
      for (const { at, snapshot, snapshotThen } of stops) expect(copy(snapshot), `step ${at}`).toEqual(snapshotThen);
    });
  });
});
