import { expect, it } from 'vitest';
import { Match } from '../../src/app/match';
import { Pauses } from '../../src/app/pauses';
import { roundOn } from '../support/mazes';

function started() {
  const round = roundOn(['XXXX', 'X.*X', 'XXXX']);
  const pauses = new Pauses();
  const match = new Match(round, pauses, { command: () => ['right'], show: () => undefined });
  match.advance(3);
  return { round, pauses, match };
}

it('takes the first move on the very next frame, and blends between later ticks', () => {
  const { round, match } = started();
  expect(round.tick).toBe(1);
  match.advance(25);
  expect([round.tick, match.blend]).toEqual([2, 0.5]);
});

it('does not race through a stall', () => {
  const { round, match } = started();
  match.advance(5000);
  match.advance(0);
  expect(round.tick).toBe(7);
});

it('stands still until every reason to pause has ended', () => {
  const { round, pauses, match } = started();
  pauses.add('player');
  pauses.add('hidden-tab');
  pauses.remove('hidden-tab');
  match.advance(50);
  expect(round.tick).toBe(1);
  pauses.remove('player');
  match.advance(300);
  expect(round.tick).toBeGreaterThan(1);
});

it('winds up to full speed after a pause', () => {
  const { round, pauses, match } = started();
  pauses.add('player');
  match.advance(50);
  pauses.remove('player');
  const ticksPerTenth = Array.from({ length: 10 }, () => {
    const before = round.tick;
    match.advance(100);
    return round.tick - before;
  });
  expect(ticksPerTenth).toEqual([0, 2, 2, 2, 4, 4, 4, 6, 6, 6]);
});
