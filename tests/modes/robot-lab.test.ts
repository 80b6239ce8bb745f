import { describe, expect, it, vi } from 'vitest';
import { playAll } from '../../src/domain/core/mode';
import { readEnvelope, writeReplay } from '../../src/domain/core/replay-code';
import { generatePuzzle } from '../../src/domain/robot-lab/generator';
import { finish, search, solve } from '../../src/domain/robot-lab/solver';
import { verifyReplay } from '../../src/exports/replay';
import endless from '../../src/modes/robot-lab/endless.mode';
import { puzzleRecording } from '../support/replays';

vi.mock('../../src/domain/robot-lab/solver', { spy: true });

it('only a puzzle with the new cards needs version 2 of the replay', () => {
  expect([12, 25, 33, 41].map((number) => readEnvelope(puzzleRecording(number).code()).value.version)).toEqual([
    1, 1, 2, 2,
  ]);
});

describe('a replay of Endless', () => {
  const puzzle = finish(generatePuzzle(7, 'normal'));
  const run = endless.record(puzzle, playAll(endless.createRound(puzzle), [solve(puzzle).program]));
  const verdictOn = (change, difficulty = 'normal') =>
    verifyReplay(writeReplay(endless, { difficulty, speed: 100, timeMs: 1000, run: { ...run, ...change } }));

  it('is official', () => {
    expect(verdictOn({})).toMatchObject({ official: true, score: 2, seed: 7, level: 'endless-normal-7' });
  });

  it.each([
    ['another seed', { seed: 8, id: 'endless-normal-8' }],
    ['another name', { id: 'endless-normal-8' }],
    ['a kinder par', { par: 9 }],
    ['fewer deliveries', { tests: run.tests.slice(1) }],
    ['a higher difficulty', { id: 'endless-hard-7' }, 'hard'],
  ])('is not official with %s', (_, change, difficulty) => {
    expect(verdictOn(change, difficulty)).toMatchObject({ ok: true, official: false, code: 'other-level' });
  });

  it('cannot make the verifier search a puzzle of its own, or loop for ever', () => {
    const own = { cards: ['increment', 'again:belt'], tests: Array(4).fill({ belt: [999], want: { belt: [1000] } }) };
    vi.mocked(search).mockClear();
    expect(verdictOn({ ...own, program: own.cards }).code).toBe('replay-unfinished');

    expect(verdictOn({ ...own, program: ['increment'] }).code).toBe('other-level');
    const searched = vi.mocked(search).mock.calls.flatMap(([{ tests }]) => tests.flatMap(({ belt }) => belt));
    expect([searched.length > 0, searched.includes(999)]).toEqual([true, false]);
  });
});
