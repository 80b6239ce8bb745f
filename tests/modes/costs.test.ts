// What a made-up replay can cost, counted as work and never timed.
import { deflateRawSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FILES } from '../../src/app/pacman/catalogue';
import { isStoredAlike, listOf, whole } from '../../src/domain/core/codec';
import { checkReplay, readEnvelope, readOwnReplay, writeReplay } from '../../src/domain/core/replay-code';
import { inflateData, MAX_CODE_BYTES } from '../../src/domain/core/share-code';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { Board } from '../../src/domain/pacman/board';
import { journeySetup } from '../../src/domain/pacman/journey/setup';
import { checkingMaze } from '../../src/domain/pacman/level/check-maze';
import { generateMaze, USUAL_SIZE } from '../../src/domain/pacman/level/generator';
import { mazeName } from '../../src/domain/pacman/level/maze';
import { writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { stagesOf } from '../../src/domain/pacman/runs';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { inflateInNode } from '../../src/exports/inflate-in-node';
import { verifyReplay } from '../../src/exports/replay';
import arcade from '../../src/modes/pacman/arcade.mode';
import journey from '../../src/modes/pacman/journey.mode';
import timeTrial from '../../src/modes/pacman/time-trial.mode';

vi.mock('../../src/domain/pacman/level/check-maze', { spy: true });
vi.mock('../../src/domain/pacman/level/generator', { spy: true });
vi.mock('../../src/domain/pacman/level/maze', async (original) => {
  const all = await original();
  return { ...all, mazeName: vi.fn(all.mazeName) };
});
afterEach(() => vi.clearAllMocks());

const UNPLAYED = { mazeSeed: 0, ticks: 1, turns: [] };
const codeOf = (mode, run) =>
  writeReplay(mode, { difficulty: 'hard', speed: 100, timeMs: 0, run: { ...UNPLAYED, ...run } });
const largest = (...first) => ({
  name: '',
  width: 256,
  height: 256,
  cells: Object.assign(Array(256 ** 2).fill('dot'), ['player', ...first]),
});
function courseOf(mazeAt, length) {
  const setup = arcadeSetup(mazeAt, 'hard', 1);
  return { ...setup, ...stagesOf(Array.from({ length }, (_, stage) => setup.stageAt(stage))) };
}
const manyTurns = Array.from({ length: 400_000 }, (_, index) => ({
  tick: (index >> 1) + 1,
  player: index % 2,
  direction: index & 2 ? 'left' : 'right',
}));

describe('officialOnly', () => {
  const codeFor = (code, pack) => verifyReplay(code, { officialOnly: true, pack }).code;

  it('reads no more mazes than an official setup could hold, and checks none', () => {
    const code = codeOf(
      arcade,
      courseOf(() => largest(), 15),
    );
    expect(codeFor(code)).toBe('other-level');
    expect(mazeName).toHaveBeenCalledTimes(5);
    expect(checkingMaze).not.toHaveBeenCalled();
  });

  it('generates no later maze for a course with a wrong table', () => {
    const run = courseOf((stage) => generateMaze(1, USUAL_SIZE, stage), 30);
    vi.clearAllMocks();
    expect(codeFor(codeOf(arcade, { ...run, mazeSeed: 1, tables: run.tables.with(-1, run.tables[0]) }))).toBe(
      'other-tuning',
    );
    expect(generateMaze).toHaveBeenCalledTimes(1);
  });

  // Only an official setup gets as far as being found unfinished.
  it('lets the largest official runs through', () => {
    const generated = { ...courseOf((stage) => generateMaze(1, USUAL_SIZE, stage), 500), mazeSeed: 1 };
    expect(codeFor(codeOf(arcade, generated))).toBe('replay-unfinished');

    const setup = timeTrialSetup(FILES[0].maze, 'hard', 1, 2);
    expect(codeFor(codeOf(timeTrial, { setup, turns: manyTurns }))).toBe('replay-unfinished');

    const maze = largest();
    const pack = {
      trioPack: 1,
      title: 'Large',
      mazes: [{ id: 'large', code: writeMazeCode(maze) }],
      puzzles: [],
    };
    const code = codeOf(
      arcade,
      courseOf(() => maze, 2000),
    );
    expect([codeFor(code), codeFor(code, pack)]).toEqual(['other-level', 'replay-unfinished']);
  });
});

describe('a check pauses before the round is set up', () => {
  function pausesBefore(mode, run) {
    const createRound = vi.fn(mode.createRound);
    const work = checkReplay({ ...mode, createRound }, readEnvelope(codeOf(mode, run)).value);
    let pauses = 0;
    while (!work.next().done && createRound.mock.calls.length === 0) pauses++;
    expect(createRound).toHaveBeenCalled();
    return pauses;
  }

  it('for each maze', () => {
    const run = courseOf(() => ({ ...FILES[0].maze }), 50);
    expect(pausesBefore(arcade, run)).toBeGreaterThan(50);
  });

  it('among the ways through a maze with keys', () => {
    const maze = largest('key-1', 'gate-1');
    expect(pausesBefore(journey, { setup: journeySetup(maze, 'hard', 1) })).toBeGreaterThan(50);
  });

  it('among the turns', () => {
    const run = { setup: timeTrialSetup(FILES[0].maze, 'hard', 1, 2), turns: manyTurns };
    expect(pausesBefore(timeTrial, run)).toBeGreaterThan(50);
    const { turns } = readOwnReplay(timeTrial, codeOf(timeTrial, run)).run;
    expect([turns.length, turns.slice(-9)]).toEqual([manyTurns.length, manyTurns.slice(-9)]);
  });
});

it("a large maze's items get their bodies once somebody is near, and are touched as ever", () => {
  const contacts = bareContacts();
  const place = vi.spyOn(contacts, 'place');
  const board = new Board(largest(), 98, contacts);
  const mover = { spots: [], size: 240 };
  const touchedAt = (x, y) => {
    mover.spots = [{ x: 240 * x, y: 240 * y }];
    contacts.follow([mover]);
    return board.touchedBy(mover).map(({ cell }) => cell);
  };
  expect(place).not.toHaveBeenCalled();

  // One that has come and gone while nobody was near is there only once.
  const start = board.snapshot();
  board.take(board.dots.get(100 * 256 + 7));
  board.restore(start);
  board.take(board.dots.get(100 * 256 + 8));
  expect(touchedAt(7.5, 100.5)).toEqual([100 * 256 + 7, 101 * 256 + 7, 101 * 256 + 8]);
  expect(place).toHaveBeenCalledTimes(3 * 256 - 1);
  board.restore(start);
  expect(touchedAt(8, 100)).toEqual([100 * 256 + 8]);
});

it('a value is compared only as far as it agrees', () => {
  const item = whole(0, 9);
  const write = vi.spyOn(item, 'write');
  const versions = { 1: listOf(item, 0, 1000) };
  expect(isStoredAlike(versions, Array(1000).fill(1), [1, 1])).toBe(false);
  expect(write).toHaveBeenCalledTimes(2);
  expect([[1], [1, 2], [1, 1]].map((one) => isStoredAlike(versions, one, [1, 1]))).toEqual([false, false, true]);
});

it.each([
  ['the largest code', deflateRawSync(Buffer.alloc(MAX_CODE_BYTES, 7))],
  ['one byte more', deflateRawSync(Buffer.alloc(MAX_CODE_BYTES + 1, 7))],

  ['half a stream', deflateRawSync('a maze of twisty passages').subarray(0, 9)],
])('a server and a page unpack %s alike', (_, packed) => {
  const [native, own] = [inflateInNode, inflateData].map((inflate) => {
    try {
      const bytes = inflate(packed.toString('base64url'));
      return bytes && Buffer.from(bytes).toString('hex');
    } catch {
      return 'damaged';
    }
  });
  expect(native === own).toBe(true);
});
