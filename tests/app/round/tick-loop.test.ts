import { expect, it } from 'vitest';
import { Pauses } from '../../../src/app/round/pauses';
import { TickLoop } from '../../../src/app/round/tick-loop';
import { roundOn } from '../../support/mazes';

function started() {
  const round = roundOn(['XXXX', 'X.*X', 'XXXX']);
  const pauses = new Pauses();
  const loop = new TickLoop(round, pauses, { command: () => ['right'], show: () => undefined });
  loop.advance(3);
  return { round, pauses, loop };
}

it('takes the first move on the very next frame, and blends between later ticks', () => {
  const { round, loop } = started();
  expect(round.tick).toBe(1);
  loop.advance(25);
  expect([round.tick, loop.blend]).toEqual([2, 0.5]);
});

it('does not race through a stall', () => {
  const { round, loop } = started();
  loop.advance(5000);
  loop.advance(0);
  expect(round.tick).toBe(7);
});

it('stands still until every reason to pause has ended', () => {
  const { round, pauses, loop } = started();
  pauses.add('player');
  pauses.add('hidden-tab');
  pauses.remove('hidden-tab');
  loop.advance(50);
  expect(round.tick).toBe(1);
  pauses.remove('player');
  loop.advance(300);
  expect(round.tick).toBeGreaterThan(1);
});

it('winds up to full speed after a pause', () => {
  const { round, pauses, loop } = started();
  pauses.add('player');
  loop.advance(50);
  pauses.remove('player');
  const ticksPerTenth = Array.from({ length: 10 }, () => {
    const before = round.tick;
    loop.advance(100);
    return round.tick - before;
  });
  expect(ticksPerTenth).toEqual([0, 2, 2, 2, 4, 4, 4, 6, 6, 6]);
});
