import { expect, it } from 'vitest';
import { readStreak, writeStreak } from '../../../src/scenes/pacman/modes/time-trial/streak';
import { raceVerdict } from '../../../src/scenes/pacman/play/race-verdict';
import { timeTrialRecording } from '../../support/replays';

it.each([
  ['points', 120, 100, 'won', 20],
  ['points', 100, 120, 'lost', 20],
  ['dots', 0, 0, 'tied', 0],
  ['ms', 900, 1000, 'won', 100],
  ['ms', 1017, 1000, 'lost', 17],
  ['ms', 1000, 1000, 'tied', 0],
])('in %s, %i against %i is %s by %i', (unit, own, friend, outcome, margin) => {
  expect(raceVerdict({ unit, own, friend })).toEqual({ outcome, margin });
});

it("a stored streak keeps each run's speed and the friend's run, and a released one is still read", () => {
  const recording = timeTrialRecording();
  const { run } = recording;
  const rivals = [50, 100].map((speed) => ({ run, speed }));
  const read = readStreak(writeStreak({ rivals, friendRun: run }));
  expect([read.rivals.map(({ speed }) => speed), read.friendRun.ticks]).toEqual([[50, 100], run.ticks]);
  expect(readStreak([recording.code(), ''])).toMatchObject({ rivals: [{ speed: 100 }], friendRun: undefined });
  expect(readStreak('nonsense').rivals).toEqual([]);
});
