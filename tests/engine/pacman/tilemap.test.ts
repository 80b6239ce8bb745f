import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIRECTIONS, HEADING } from '../../../src/domain/core/direction';
import { fitMaze, scrollFor } from '../../../src/engine/pacman/tilemap/fit';
import { Plan } from '../../../src/engine/pacman/tilemap/plan';
import { toTiledMap } from '../../../src/engine/pacman/tilemap/tiled-map';
import { TILE, TILESET, WALL_MASKS } from '../../../src/engine/pacman/tilemap/tiles';
import { anyMaze, mazeOf, roundOn } from '../../support/mazes';

const convert = (rows, isTurned = false) => toTiledMap(new Plan(mazeOf(rows), isTurned), 10);

function sketch({ width, height, layers: [walls, dots] }) {
  const marks = { [TILE.none]: ' ', [TILE.dot]: '.', [TILE.doorAcross]: '-', [TILE.doorUpright]: '|' };
  const text = walls.data.map((tile, index) => marks[tile || dots.data[index]] ?? '#').join('');
  return Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width));
}

describe('the tilemap converter', () => {
  it('makes a wall layer, a dot layer and spawn objects', () => {
    const map = convert(['XXXXXXX', 'X*.p=GX', 'XX=XXXX', 'XXgXXXX', 'XXXXXXX']);
    expect(map).toMatchObject({ type: 'map', orientation: 'orthogonal', width: 7, height: 5, tilewidth: 10 });
    expect(sketch(map)).toEqual(['#######', '# . | #', '##-####', ' # #   ', ' ###   ']);
    expect(map.layers[2].objects).toMatchObject([
      { type: 'player', x: 15, y: 15 },
      { type: 'smart-ghost', x: 55, y: 15 },
      { type: 'dumb-ghost', x: 25, y: 35 },
      { type: 'pill', x: 35, y: 15 },
    ]);
  });

  it('crops wide margins, fills hollow blocks, and leaves out dots that are cut off', () => {
    const rows = [
      'XXXXXXXXXXXXXX',
      'X .          X',
      'X  +-------+ X',
      'X  |*......| X',
      'X  |.+---+.| X',
      'X  |.| . |.| X',
      'X  |.+---+.| X',
      'X  |.......| X',
      'X  +-------+ X',
      'XXXXXXXXXXXXXX',
    ];
    expect(sketch(convert(rows))).toEqual([
      '#########',
      '# ......#',
      '#.#####.#',
      '#.#####.#',
      '#.#####.#',
      '#.......#',
      '#########',
    ]);
  });

  it("picks each wall's tile by its neighbours", () => {
    const masks = convert(['XXXX', 'X*.X', 'XXXX']).layers[0].data.map((tile) => WALL_MASKS[tile - 1]);
    const [north, east, south, west] = [1, 4, 16, 64];
    expect(masks.slice(0, 5)).toEqual([east | south, east | west, east | west, west | south, north | south]);
    expect(WALL_MASKS).toHaveLength(47);
  });

  it('turns a maze a quarter clockwise', () => {
    expect(sketch(convert(['XXXXX', 'X*..X', 'X.XXX', 'XXXXX'], true))).toEqual([
      '####',
      '#. #',
      '##.#',
      ' #.#',
      ' ###',
    ]);
  });

  it('shows every dot in play, and agrees with itself on places and directions', () => {
    const property = fc.property(anyMaze, fc.boolean(), (maze, isTurned) => {
      const plan = new Plan(maze, isTurned);
      const [walls, dots] = toTiledMap(plan, 8).layers;
      const shown = dots.data.flatMap((tile, index) =>
        tile ? plan.cellAt(index % plan.width, Math.floor(index / plan.width)) : [],
      );
      expect(shown.sort((a, b) => a - b)).toEqual(roundOn(['*.'], { maze }).board.dotCells);
      expect(Math.max(...walls.data)).toBeLessThanOrEqual(TILESET.columns * TILESET.rows);
      for (const direction of DIRECTIONS) {
        const [from, to] = [plan.project({ x: 0, y: 0 }), plan.project(HEADING[direction])];
        expect({ x: to.x - from.x, y: to.y - from.y }).toEqual(HEADING[plan.toScreen(direction)]);
        expect(plan.toMaze(plan.toScreen(direction))).toBe(direction);
      }
    });
    fc.assert(property);
  });
});

describe('the converter on Journey’s tiles', () => {
  const journey = (...rows) => convert(['Rules: journey', ...rows]);
  const spawnsOf = (map) => map.layers[2].objects.map(({ type, x, y }) => `${type} ${(x - 5) / 10},${(y - 5) / 10}`);

  it('shows a room that only a warp leads to, and none that nothing does', () => {
    const map = journey('XXXXXXXXXXXXX', 'X*.1X1.X2.2XX', 'XXXXXXXXXXXXX');
    expect(sketch(map)).toEqual(['########', '# . # .#', '########']);
    expect(spawnsOf(map)).toEqual(['warp-1 3,1', 'warp-1 5,1', 'player 1,1']);
  });

  it('shows what lies behind gates and lanes, and where only the boss goes', () => {
    const map = journey('@XXXXXXXXX', 'X*aA>.. =K', 'XXXXXXXXXX');
    expect(sketch(map)[1]).toBe('#    .. | ');
    expect(spawnsOf(map)).toEqual(expect.arrayContaining(['key-1 2,1', 'gate-1 3,1', 'lane-right 4,1', 'boss 9,1']));
  });

  it('draws wall under sleepers and the moon, and keeps them in view', () => {
    const map = journey('XXXXXXXX', 'X@XXXXXX', 'XXXXzXXX', 'XXX*.XXX', 'XXXXXXXX', 'XXXXXXXX');
    expect(sketch(map)).toEqual(['#    ', ' ####', ' # .#', ' ####']);
    expect(spawnsOf(map)).toEqual(['sleeper 3,1', 'moon 0,0', 'player 2,2']);
  });
});

describe('a maze on a screen', () => {
  it.each([
    ['fills a wide one', [35, 19], [1260, 620], { tileSize: 32, isTurned: false }],
    ['turns on an upright one', [35, 19], [380, 720], { tileSize: 20, isTurned: true }],
    ['stays as it is when turning gains little', [20, 19], [380, 720], { tileSize: 19, isTurned: false }],
    ['scrolls when it would be too small to read', [256, 256], [1260, 620], { tileSize: 26, isTurned: false }],
    ['is not blown up when tiny', [2, 2], [1260, 640], { tileSize: 80, isTurned: false }],
  ])('%s', (_, [width, height], area, fit) => {
    expect(fitMaze({ width, height }, { width: area[0], height: area[1] }, 1)).toEqual(fit);
  });

  it('is centred when it fits, and otherwise follows the player up to its edges', () => {
    expect([
      scrollFor(0, 60, 100),
      scrollFor(10, 500, 100),
      scrollFor(200, 500, 100),
      scrollFor(490, 500, 100),
    ]).toEqual([-20, 0, 150, 400]);
  });
});
