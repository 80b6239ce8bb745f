import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { playAll } from '../../src/domain/core/mode';
import { MAX_REPLAY_TICKS } from '../../src/domain/core/replay';
import { Arcade } from '../../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { generateMaze } from '../../src/domain/pacman/level/generator';
import { runOf, steeringOf } from '../../src/domain/pacman/runs';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { verifyReplay } from '../../src/exports/replay';
import { anyCommands, anyMaze, mazeOf, roundOf } from '../support/mazes';
import { arcadeRecording, duelRecording, puzzleRecording, timeTrialRecording } from '../support/replays';

it.each(JSON.parse(readFileSync('tests/fixtures/replays-v1.json', 'utf8')))(
  'the first format verifies for ever: $name',
  ({ code, result }) => {
    expect(verifyReplay(code)).toMatchObject({ ok: true, ...result });
  },
);

it.each([
  ['Time Trial', timeTrialRecording],
  ['Arcade', (setup) => arcadeRecording({ ...setup, giveUpTick: 300 })],
])('%s verifies where player two starts before player one', (_, record) => {
  const maze = mazeOf(['Player two: &', 'XXXXXXXX', 'X&....gX', 'X.XXXX.X', 'X...*..X', 'XXXXXXXX']);
  const { round, code } = record({ maze, players: 2 });
  expect(verifyReplay(code())).toMatchObject({ ok: true, ticks: round.tick, score: round.score });
});

it.each([
  ['Time Trial', (maze) => roundOf(timeTrialSetup(maze, 'hard', 1, 2))],
  [
    'Arcade',
    (maze) =>
      new Arcade(
        arcadeSetup(() => maze, 'normal', 1, 2),
        bareContacts(),
      ),
  ],
])('the turns that had an effect are enough to repeat any round of %s', (_, begin) => {
  const property = fc.property(anyMaze, anyCommands, anyCommands, (maze, first, second) => {
    const round = begin(maze);
    for (const [tick, wish] of first.entries()) round.step([wish, second[tick]]);
    const stateOf = ({ status, tick, score, players, ghosts }) => [
      status,
      tick,
      score,
      [...players, ...ghosts].map(({ position }) => position),
    ];
    expect(stateOf(playAll(begin(maze), steeringOf(runOf(round, 0))))).toEqual(stateOf(round));
  });
  fc.assert(property, { numRuns: 200 });
});

describe('a replay', () => {
  const trial = timeTrialRecording();
  const daily = { maze: generateMaze(20261225), mazeSeed: 20261225 };
  const brief = { giveUpTick: 300 };

  /** Forged: Pacman's cycle is the one byte in which two runs with different allowed cycles differ. */
  function withCycle(cycle) {
    const [one, other] = [2, 3].map((allowed) =>
      trial.bytes({ setup: { ...trial.run.setup, pacman: { cycle: allowed, size: 144 } } }),
    );
    return trial.codeOfBytes(one.map((byte, at) => (byte === other[at] ? byte : cycle)));
  }

  it('gives the true result, whatever time it claims', () => {
    const { status, score, tick } = trial.round;
    expect(verifyReplay(trial.code())).toEqual({
      ok: true,
      official: true,
      game: 'pacman',
      mode: 'time-trial',
      difficulty: 'normal',
      outcome: status,
      score,
      ticks: tick,
      timeMs: Math.round((tick * 1000) / 60),
      players: 1,
      level: 'Patio',
      seed: 3,
    });
  });

  it.each([
    ['a forged cycle that is the true one', undefined, () => withCycle(trial.run.setup.pacman.cycle)],
    ['the maze of the day', undefined, () => timeTrialRecording(daily).code()],
    ['co-op', undefined, () => timeTrialRecording({ players: 2 }).code()],
    ['Arcade on generated mazes', undefined, () => arcadeRecording(daily).code()],
    ['Classic', undefined, () => duelRecording('classic').code()],
    ['Press', undefined, () => duelRecording('press').code()],
    ['a puzzle', undefined, () => puzzleRecording().code()],
    ['a slower game speed', 'slow-speed', () => trial.code({}, { speed: 50 })],
    ['another difficulty than it says', 'other-tuning', () => trial.code({}, { difficulty: 'hard' })],
    ['longer power', 'other-tuning', () => timeTrialRecording({ retune: { powerTicks: 3000 } }).code()],
    ['a maze of its own', 'other-level', () => timeTrialRecording({ maze: mazeOf(['Patio', '', 'X*.X']) }).code()],
    ['a maze that its seed does not give', 'other-level', () => timeTrialRecording({ ...daily, mazeSeed: 5 }).code()],
    ['more lives', 'other-tuning', () => arcadeRecording({ ...brief, retune: { lives: 9 } }).code()],
    ['Practice', 'practice', () => arcadeRecording(brief).code({}, { mode: 'practice' })],
    ['a computer that was made to play badly', 'other-opponent', () => duelRecording('press', 'easy').code()],
    ['a kinder par', 'other-level', () => puzzleRecording().code({ par: 30 })],
  ])('of %s is official, or not because of: %s', (_, reason, text) => {
    const { ok, official, code } = verifyReplay(text());
    expect([ok, official, code]).toEqual([true, !reason, reason]);
  });

  it('of five minutes of Arcade makes a link of under 2,000 characters', () => {
    const { round, code } = arcadeRecording({ retune: { lives: 9 } });
    expect(round.tick).toBeGreaterThan(5 * 60 * 60);
    expect(`https://games.example/trio-arcade/#replay=${code()}`.length).toBeLessThan(2000);
  });

  it.each([
    ['not-a-code', () => 'hello'],
    ['not-a-code', () => undefined],
    ['code-cut-off', () => trial.code().slice(0, -7)],
    ['code-damaged', () => trial.code().replace(/.(?=.{30}$)/, (old) => (old === 'a' ? 'b' : 'a'))],
    ['code-damaged', () => withCycle(0)],
    ['code-newer', () => trial.code().replace('replay1', 'replay2')],
    ['code-too-large', () => trial.code().padEnd(2e6, 'A')],
    ['unknown-game', () => trial.code({}, { game: 'chess' })],
    ['replay-too-long', () => trial.code({ ticks: MAX_REPLAY_TICKS + 1 })],
    ['replay-unfinished', () => trial.code({ ticks: trial.run.ticks - 1 })],
    ['replay-unfinished', () => duelRecording('press').code({ commands: ['press'] })],
    ['replay-unfinished', () => puzzleRecording().code({ program: [] })],
  ])('is refused as %s', (code, text) => {
    expect(verifyReplay(text())).toMatchObject({ ok: false, code, message: expect.any(String) });
  });
});
