import { expect, it } from 'vitest';
import { TurnMemory } from '../../../src/app/pacman/turn-memory';

const wishes = (turns, ticks, held, heading) => Array.from({ length: ticks }, () => turns.wish(held, heading));

it('keeps a tap that was shorter than a frame for 300 ms', () => {
  const turns = new TurnMemory();
  turns.remember('up');
  expect(wishes(turns, 19, [], 'right')).toEqual([...Array(18).fill('up'), undefined]);
});

it('keeps a turn while it is held, and for 300 ms after', () => {
  const turns = new TurnMemory();
  turns.remember('up');
  expect(wishes(turns, 100, ['up'], 'right').at(-1)).toBe('up');
  expect(wishes(turns, 19, [], 'right').indexOf(undefined)).toBe(18);
});

it('falls back to a key that is still down as soon as the tapped turn is taken', () => {
  const turns = new TurnMemory();
  turns.remember('up');
  expect(turns.wish(['right'], 'right')).toBe('up');
  expect(turns.wish(['right'], 'up')).toBe('right');
});

it('counts a tap in the direction that the figure already faces', () => {
  const turns = new TurnMemory();
  turns.remember('right');
  expect(turns.wish([], 'right')).toBe('right');
});
