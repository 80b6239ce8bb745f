import { expect, it } from 'vitest';
import { CAMPAIGN } from '../../../../src/app/pacman/catalogue';
import { MazeAnalysis } from '../../../../src/domain/pacman/arcade/maze-analysis';
import { checkMaze } from '../../../../src/domain/pacman/level/check-maze';
import { generateMaze, SMALLEST_SIZE, USUAL_SIZE } from '../../../../src/domain/pacman/level/generator';
import { cellsOf, fingerprint, mirrorOf, pointOf } from '../../../../src/domain/pacman/level/maze';
import { seedOfDay } from '../../../../src/domain/pacman/level/maze-seeds';

/** The names of the properties of a designed maze that this one lacks. */
function flawsOf(maze) {
  const { width, height, cells } = maze;
  const analysis = new MazeAnalysis(maze);
  const isOpen = (cell) => analysis.toOpen(cell) === 0;
  const all = [...cells.keys()];
  const plain = (meaning) => (/ghost|player/.test(meaning) ? 'floor' : meaning);
  const pills = cellsOf(maze, 'pill').map((cell) => pointOf(maze, cell));
  const properties = {
    playable: checkMaze(maze).length === 0,
    symmetric: all.every((cell) => plain(cells[cell]) === plain(cells[mirrorOf(maze, cell)])),
    connected: all.every((cell) => cells[cell] === 'wall' || isOpen(cell) || analysis.isIndoors(cell)),
    'one-cell corridors': !all.some(
      (cell) => cell % width < width - 1 && [0, 1, width, width + 1].every((step) => isOpen(cell + step)),
    ),
    'no dead ends': all.filter(isOpen).every((cell) => analysis.pacmanPaths.exits(cell).length > 1),
    'a ghost house': analysis.ghostStarts.map((cell) => analysis.isIndoors(cell)).join() === 'false,true,true,true',
    tunnels: analysis.tunnel.size > 0,
    'a pill in each quarter': new Set(pills.map(({ x, y }) => `${x < width / 2} ${y < height / 2}`)).size === 4,
    'pills apart': pills.every((a) => pills.every((b) => a === b || Math.abs(a.x - b.x) + Math.abs(a.y - b.y) >= 6)),
  };
  return Object.keys(properties).filter((name) => !properties[name]);
}

it.each([USUAL_SIZE, SMALLEST_SIZE, { width: 28, height: 31 }, { width: 20, height: 14 }])(
  '1,000 seeds give designed mazes at %j',
  (size) => {
    for (let seed = 1; seed <= 1000; seed++) expect(flawsOf(generateMaze(seed, size)), `seed ${seed}`).toEqual([]);
  },
);

it('so does every size', () => {
  for (let width = SMALLEST_SIZE.width; width <= 44; width++) {
    for (let height = SMALLEST_SIZE.height; height <= 30; height++)
      expect(flawsOf(generateMaze(width * height, { width, height })), `${width}x${height}`).toEqual([]);
  }
  expect(flawsOf(generateMaze(1, { width: 256, height: 256 }))).toEqual([]);
});

it('the campaign has five such mazes', () => {
  expect(CAMPAIGN.map(flawsOf)).toEqual([[], [], [], [], []]);
});

it('seeds give different mazes', () => {
  expect(new Set(Array.from({ length: 200 }, (_, seed) => fingerprint(generateMaze(seed)))).size).toBe(200);
});

it('the maze of the day goes by the UTC date, and is the same in every version', () => {
  const seed = seedOfDay(new Date('2026-12-25T23:30:00-05:00').toISOString());
  expect([seed, fingerprint(generateMaze(seed))]).toEqual([20261226, '1dfbx56']);
});
