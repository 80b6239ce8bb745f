import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { TILE_IDS, TILE_KINDS } from '../../../../src/domain/pacman/level/maze';
import { readLevel } from '../../../../src/domain/pacman/level/read-level';
import { writeTiledMap } from '../../../../src/domain/pacman/level/tiled/write-tiled';
import { mazeOf } from '../../../support/mazes';

const JOURNEY = [{ name: 'Rules', value: ' Journey' }];
const OURS = { firstgid: 1, source: 'trio-arcade-tiles.tsx' };
const tmj = (data, more, objects = []) =>
  JSON.stringify({ width: data.length, height: 1, layers: [{ data }, { objects }], tilesets: [OURS], ...more });
const cellsOf = (text, own) => readLevel(text, own).draft.cells.join(' ');

it('writes the property only where it is needed', () => {
  const names = (...rows) => JSON.parse(writeTiledMap(mazeOf(rows))).properties.map(({ name }) => name);
  expect([names('*.'), names('Rules: journey', '*.z'), names('Player two: &', '&*.')]).toEqual([
    ['name'],
    ['name', 'rules'],
    ['name', 'player two'],
  ]);
});

it('gives the new classes a meaning only under the property', () => {
  const objects = [
    { name: 'smart-ghost', class: 'boss', x: 2, y: 0 },
    { class: 'sleeper', x: 3, y: 0 },
    { name: 'player-2', class: 'player', x: 4, y: 0 },
  ];
  const map = (properties) => tmj([6, 3, 0, 0, 0, 24], { properties }, objects);
  expect(cellsOf(map(JOURNEY))).toBe('player dot boss sleeper player moon');
  for (const properties of [[], [{ name: 'rules', value: 'chess' }]])
    expect(cellsOf(map(properties), { other: 'wall' })).toBe('player dot smart-ghost wall player wall');
  expect(readLevel(map([])).problems).toMatchObject([{ lacksHeader: true }, { lacksHeader: true }]);
});

it.each([[[]], [JOURNEY]])('leaves the tiles after an old external tileset alone, with %j', (properties) => {
  const map = tmj([6, 3, 10, 11], { properties, tilesets: [OURS, { firstgid: 9, source: 'decor.tsx' }] });
  expect(cellsOf(map, { other: 'wall' })).toBe('player dot wall wall');
});

it('reads the property from a .tmx, and reports a problem at its tile', () => {
  const tmx = `<map width="3" height="1"><properties><property name="rules" value="journey"/></properties>
    <tileset firstgid="1" source="trio-arcade-tiles.tsx"/><layer><data encoding="csv">6,3,21</data></layer></map>`;
  expect(readLevel(tmx).problems).toMatchObject([{ code: 'lone-warp', tile: { x: 2, y: 0 }, cells: [2] }]);
});

it('has a picture of its own for each kind in the tileset', () => {
  const png = PNG.sync.read(readFileSync('assets/trio-arcade-tiles.png'));
  const [{ imagewidth, imageheight, columns }] = JSON.parse(writeTiledMap(mazeOf(['*.']))).tilesets;
  expect([png.width, png.height]).toEqual([imagewidth, imageheight]);
  const pictures = TILE_KINDS.map((kind) => {
    const tile = new PNG({ width: 32, height: 32 });
    PNG.bitblt(png, tile, 32 * (TILE_IDS[kind] % columns), 32 * Math.floor(TILE_IDS[kind] / columns), 32, 32, 0, 0);
    return tile.data.toString('base64');
  });
  expect(new Set(pictures).size).toBe(TILE_KINDS.length);
});
