import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { admitPuzzle, readPuzzle } from '../../src/domain/robot-lab/admit-puzzle';
import { runTests, solves } from '../../src/domain/robot-lab/puzzle';
import { readPuzzleCode, sharedId, writePuzzleCode } from '../../src/domain/robot-lab/puzzle-code';
import { writePuzzleFile } from '../../src/domain/robot-lab/write-puzzle-file';
import { codes } from '../fixtures/robot-lab-v2.json';
import { sized } from '../support/stress';
import { expectLinearCost, fuzz, LONG } from './fuzz';
import { mangledBytes, mangledCode, mangledValue } from './mangle';

const FILES = readdirSync('levels/robot-lab').map((file) => readFileSync(`levels/robot-lab/${file}`, 'utf8'));
const CODES = [...codes.map(({ code }) => code), ...FILES.map((file) => writePuzzleCode(readPuzzle(file).puzzle))];
/** A search to the solver's own limit takes seconds, and solver.test.ts tries that. */
const MOST_SLICES = 2;

function admitted(puzzle) {
  const search = admitPuzzle(puzzle);
  for (let slice = 0; slice < MOST_SLICES; slice++) {
    const { done, value } = search.next();
    if (done) return value;
  }
}

/** It gives a cause, or a puzzle that can be run. One that is admitted has a solution, and can be passed on. */
function openPuzzle(input) {
  const read = readPuzzle(Buffer.from(input));
  if (read.puzzle) expect(runTests(read.puzzle, read.puzzle.cards)).toHaveLength(read.puzzle.tests.length);
  const { puzzle, fault } = (read.puzzle ? admitted(read.puzzle) : read) ?? {};
  if (fault) expect(fault.code).toMatch(/^[a-z-]+$/);
  if (!puzzle) return false;
  expect([solves(puzzle, puzzle.solution), puzzle.solution.length]).toEqual([true, puzzle.par]);
  expect(sharedId(readPuzzleCode(writePuzzleCode(puzzle)).puzzle)).toBe(puzzle.id);
  expect(sharedId(readPuzzle(writePuzzleFile(puzzle)).puzzle)).toBe(puzzle.id);
  return true;
}

it.each([
  [sized(400, 20_000), 'files and codes', (random) => mangledBytes(random.pick([FILES[11], CODES[0]]), random)],
  [
    sized(40, 3000),
    'fields of files',
    (random) => JSON.stringify(mangledValue(JSON.parse(random.pick(FILES)), random)),
  ],
  [sized(40, 3000), 'contents of codes', (random) => mangledCode(random.pick(CODES), random)],
])('%i mangled %s give a puzzle or a cause', LONG, (count, _, make) => fuzz(count, make, openPuzzle));

it('a long run of any one mark in a puzzle costs no more than its length', () =>
  expectLinearCost(FILES[11], openPuzzle));
