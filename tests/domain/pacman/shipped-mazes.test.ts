import { describe, expect, it } from 'vitest';
import { botWins, shippedMaze } from '../../../bench/bot-rates';
import { cellsOf } from '../../../src/domain/pacman/level/maze';
import { Paths, pacmanReach } from '../../../src/domain/pacman/level/paths';

const SEEDS = 50;

describe.each([1, 2, 3])('level%i.txt', (level) => {
  const maze = shippedMaze(level);

  it('is wide, has both kinds of ghost, and has no dead end or dot out of reach', () => {
    const paths = new Paths(maze, 'pacman');
    const walkable = maze.cells.map((_, cell) => cell).filter(pacmanReach(maze));
    expect(maze.width / maze.height).toBeGreaterThan(1.6);
    expect(maze.cells).toEqual(expect.arrayContaining(['smart-ghost', 'dumb-ghost']));
    expect(walkable).toEqual(expect.arrayContaining(cellsOf(maze, 'dot')));
    expect(walkable.filter((cell) => paths.exits(cell).length < 2)).toEqual([]);
  });

  it('is won by the bot nearly always on easy, and clearly less often on hard', () => {
    const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
      (difficulty) => botWins(maze, difficulty, SEEDS).length / SEEDS,
    );
    expect(easy).toBeGreaterThanOrEqual(0.9);
    expect(normal).toBeGreaterThan(0);
    expect(hard).toBeGreaterThan(0);
    expect(hard).toBeLessThanOrEqual(easy - 0.25);
  });
});
