import { expect, it } from 'vitest';
import { Scoreboard } from '../../../src/scenes/pacman/play/scoreboard';

function hasPrey(...ghosts) {
  const scoreboard = new Scoreboard({ score: 0, tick: 1, power: 60, ghosts, players: [], board: { dots: new Map() } });
  scoreboard.update([]);
  return scoreboard.hasPrey.value;
}

it('counts neither a boss nor an eaten ghost as something to eat', () => {
  expect(hasPrey()).toBe(false);
  expect(hasPrey({ kind: 'boss' }, { kind: 'dumb-ghost', isEaten: true })).toBe(false);
  expect(hasPrey({ kind: 'boss' }, { kind: 'follower', isEaten: false })).toBe(true);
});
