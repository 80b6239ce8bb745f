import { expect, it, vi } from 'vitest';
import { playAll } from '../../../src/domain/core/mode';
import { ReplayPlayer } from '../../../src/domain/core/replay-player';
import { Arcade } from '../../../src/domain/pacman/arcade/arcade';
import { arcadeSetupOf, steeringOf } from '../../../src/domain/pacman/runs';
import { finish } from '../../../src/domain/robot-lab/search';
import { bareContacts } from '../../../src/engine/pacman/arcade-contacts';
import { arcadeRecording } from '../../support/replays';
import { structureOf } from '../../support/structure';

const { run } = arcadeRecording({ giveUpTick: 1500, retune: { lives: 2 } });
const COMMANDS = steeringOf(run);
const begin = () => new Arcade(arcadeSetupOf(run), bareContacts());
const stateOf = (round) => structureOf(round.snapshot());

it('a seek, back or forth, leaves the round as stepping does', () => {
  const round = begin();
  const player = new ReplayPlayer(round, COMMANDS);
  for (const position of [700, 10, 1300, 599, 600, 601, run.ticks, 1200, 0, run.ticks + 50, 1199]) {
    finish(player.seek(position));
    const stepped = playAll(begin(), COMMANDS.slice(0, position));
    expect(stateOf(round), `at ${position}`).toEqual(stateOf(stepped));
  }
});

it('plays on from a seek, and stops at the last command', () => {
  const round = begin();
  const player = new ReplayPlayer(round, COMMANDS.slice(0, 1000));
  // One that is given up leaves no trace.
  player.seek(800).next();
  finish(player.seek(900));
  finish(player.seek(650));
  for (let step = 0; step < 400; step++) player.step();
  expect(stateOf(round)).toEqual(stateOf(playAll(begin(), COMMANDS.slice(0, 1000))));
});

it('a seek starts from the nearest snapshot or from where it is, and not from tick zero', () => {
  const round = begin();
  const player = new ReplayPlayer(round, COMMANDS);
  const step = vi.spyOn(round, 'step');
  const stepsTo = (position) => {
    step.mockClear();
    finish(player.seek(position));
    return step.mock.calls.length;
  };
  expect([1400, 1250, 1260, 5, 1210].map(stepsTo)).toEqual([1400, 50, 10, 5, 10]);
});
