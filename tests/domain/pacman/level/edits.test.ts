import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BRUSHES } from '../../../../src/domain/pacman/level/brushes';
import { checkMaze } from '../../../../src/domain/pacman/level/check-maze';
import { blankMaze, paint, resized } from '../../../../src/domain/pacman/level/edits';
import { fillWithDots } from '../../../../src/domain/pacman/level/fill';
import { needsJourney } from '../../../../src/domain/pacman/level/journey-tiles';
import { cellsOf, TILE_KINDS } from '../../../../src/domain/pacman/level/maze';
import { writeMazeCode } from '../../../../src/domain/pacman/level/maze-code';
import { Paths } from '../../../../src/domain/pacman/level/paths';
import { readLevel } from '../../../../src/domain/pacman/level/read-level';
import { writeLevelText } from '../../../../src/domain/pacman/level/text/write-text';
import { writeTiledMap } from '../../../../src/domain/pacman/level/tiled/write-tiled';
import { startsOf } from '../../../../src/domain/pacman/round';

/** Seven by five, with Pacman on cell 17. */
const ROOM = blankMaze(7, 5);
const painted = (symmetry, ...strokes) =>
  strokes.reduce((maze, [brush, ...cells]) => paint(maze, cells, brush, symmetry), ROOM);
const insideOf = (maze) =>
  writeLevelText(maze)
    .split('\n')
    .filter((row) => /^X.*[^X]/.test(row));

it('has one brush for each kind', () => expect(BRUSHES.toSorted()).toEqual(TILE_KINDS.toSorted()));

describe('the mirror', () => {
  it('flips lanes', () => {
    expect(insideOf(painted('both', ['lane-right', 8], ['lane-down', 9], ['lane-up', 15]))).toEqual([
      'X>v v<X',
      'X^ * ^X',
      'X>^ ^<X',
    ]);
  });

  it('neither multiplies pieces nor paints over them', () => {
    const maze = painted(
      'both',
      ['key-1', 9, 8],
      ['warp-2', 9],
      ['boss', 15],
      ['moon', 16],
      ['gate-1', 12],
      ['sleeper', 19],
    );
    expect(insideOf(maze)).toEqual(['Xa2  AX', 'XK@* zX', 'XA   AX']);
  });
});

it('moves the boss, and the nearer warp of a pair', () => {
  const maze = painted(
    'none',
    ['boss', 15],
    ['boss', 16],
    ['warp-1', 8],
    ['warp-1', 12],
    ['warp-1', 26],
    ['warp-1', 8],
  );
  expect([cellsOf(maze, 'boss'), cellsOf(maze, 'warp-1')]).toEqual([[16], [8, 26]]);
});

describe('filling with dots', () => {
  it.each([
    ['through gates and warps', 'X* aA 1X1 X', 'X*.aA.1X1.X'],
    ['not behind a gate that never opens', 'X* A aX', 'X*.A aX'],
    ['not in an entrance with no way back', 'X* >   X', 'X* >...X'],
  ])('goes %s', (_, row, filled) => {
    const wall = 'X'.repeat(row.length);
    expect(insideOf(fillWithDots(readLevel(`Rules: journey\n${wall}\n${row}\n${wall}`).draft))).toEqual([filled]);
  });

  it('leaves a trap to the checker', () => {
    const maze = fillWithDots(readLevel('Rules: journey\nXXXXXXXX\nX*   > X\nXXXXXXXX').draft);
    expect([insideOf(maze), checkMaze(maze)[0].code]).toEqual([['X*...>.X'], 'no-way-back']);
  });
});

describe('the second player', () => {
  const startsIn = (maze) => startsOf(new Paths(maze, 'pacman'), 2);

  it('stays second wherever the two are put, in every format', () => {
    const [anyCell, anyBrush] = [fc.constantFrom(...cellsOf(ROOM, 'floor', 'player')), fc.constantFrom(0, 1)];
    const property = fc.property(fc.array(fc.tuple(anyBrush, anyCell)), (moves) => {
      let [maze, starts] = [painted('none', ['player-2', 8]), [17, 8]];
      for (const [player, cell] of moves) {
        maze = paint(maze, [cell], ['player', 'player-2'][player], 'none');
        starts = starts[1 - player] === cell ? starts.toReversed() : starts.with(player, cell);
      }
      for (const write of [writeLevelText, writeTiledMap, writeMazeCode])
        expect(startsIn(readLevel(write(maze)).draft)).toEqual(starts);
      expect(writeMazeCode(maze).slice(0, 5)).toBe(starts[0] < starts[1] ? 'maze1' : 'maze2');
      expect(needsJourney(maze)).toBe(false);
    });
    fc.assert(property, { numRuns: 50 });
  });

  it('stays second while the first is erased or cut off', () => {
    expect(startsIn(painted('none', ['player-2', 25], ['floor', 17], ['player', 26]))).toEqual([26, 25]);
    expect(resized(painted('none', ['player-2', 22]), { width: 4, height: 5 }).cells).not.toContain('player');
  });

  it('does not replace a lone first', () => expect(painted('none', ['player-2', 17])).toEqual(ROOM));

  it('has a symbol only under his header', () => {
    expect(writeLevelText(painted('none', ['player-2', 8]))).toMatch(/^Player two: &\n\nX+\nX& /);
    expect(readLevel('XXXXX\nX&*.X\nXXXXX', { other: 'dot' }).maze.cells).not.toContain('player-2');
  });
});
