import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../../src/domain/pacman/level/read-level';
import { writeLevelText } from '../../../../src/domain/pacman/level/text/write-text';

const TILES = [1, 1, 1, 1, 1, 3, 2, 1, 1, 2, 0, 1];
const TEXT = 'XXXX\nX*.X\nX. X\n';
const LEGEND = {
  symbols: new Map(
    Object.entries({ 1: 'wall', 2: 'dot', 3: 'player', hero: 'player', enemy: 'dumb-ghost', boss: 'smart-ghost' }),
  ),
};
const bytesOf = (tiles) => Buffer.from(Uint32Array.from(tiles).buffer);
const tmj = (layers, more = {}) =>
  JSON.stringify({ width: 4, height: 3, tilewidth: 8, tileheight: 8, orientation: 'orthogonal', layers, ...more });
const tmx = (body) =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8" infinite="0">\n${body}\n</map>`;
const asText = (map) => writeLevelText(readLevel(map, LEGEND).draft);

describe('a Tiled map', () => {
  it.each([
    ['', (bytes) => bytes],
    ['zlib', deflateSync],
    ['gzip', gzipSync],
  ])('is read from base64 with the compression "%s"', (compression, compress) => {
    const data = compress(bytesOf(TILES)).toString('base64');
    expect(asText(tmj([{ encoding: 'base64', compression, data }]))).toBe(TEXT);
    expect(asText(tmx(`<layer><data encoding="base64" compression="${compression}">\n ${data}\n</data></layer>`))).toBe(
      TEXT,
    );
  });

  it.each([
    ['an array', tmj([{ data: TILES }])],
    ['flipped tiles', tmj([{ data: TILES.map((tile, index) => tile && tile + index * 2 ** 28) }])],
    ['CSV', tmx(`<layer><data encoding="csv">\n${TILES.join(',\n')}\n</data></layer>`)],
    [
      'one element a tile',
      tmx(`<layer><data>${TILES.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data></layer>`),
    ],
    ['a group and a picture layer', tmj([{ type: 'imagelayer' }, { type: 'group', layers: [{ data: TILES }] }])],
    ['a chat', `\`\`\`json\n${tmj([{ data: TILES }])}\n\`\`\``],
  ])('is read from %s', (_, map) => expect(asText(map)).toBe(TEXT));

  it('lets a later layer win, but floor covers nothing', () => {
    const upper = [0, 9, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    expect(writeLevelText(readLevel(tmj([{ data: TILES }, { data: upper }]), { ...LEGEND, other: 'floor' }).maze)).toBe(
      'XX.X\nX*.X\nX. X\n',
    );
  });

  it.each([
    ['a point, by its type', { type: 'enemy', x: 20, y: 20 }, 'X.gX'],
    ['a rectangle, by its class', { class: 'enemy', x: 16, y: 16, width: 8, height: 8 }, 'X.gX'],
    ['its class before its name', { name: 'boss', class: 'enemy', x: 20, y: 20 }, 'X.gX'],
    ['its name, where its class has no meaning', { name: 'boss', class: 'spawn', x: 20, y: 20 }, 'X.GX'],
    ['a tile, which hangs from its bottom edge', { gid: 1, x: 16, y: 24, width: 8, height: 8 }, 'X.XX'],
    ['a large figure, once', { name: 'enemy', x: 12, y: 12, width: 16, height: 16 }, 'X.gX'],
    ['a wall, over all its cells', { type: 'wall', x: 8, y: 16, width: 16, height: 8 }, 'XXXX'],
  ])('places an object: %s', (_, object, lastRow) => {
    expect(asText(tmj([{ data: TILES }, { objects: [object] }]))).toBe(`XXXX\nX*.X\n${lastRow}\n`);
  });

  it('names an unknown tile and where it is, and warns of an object outside', () => {
    expect(
      readLevel(tmj([{ data: TILES.with(6, 77) }, { objects: [{ type: 'enemy', x: 99, y: 0 }] }]), LEGEND).problems,
    ).toMatchObject([
      { code: 'unknown-symbol', symbol: '77', tile: { x: 2, y: 1 } },
      { code: 'outside-map', detail: 'enemy' },
    ]);
  });

  it.each([
    ['is isometric', tmj([], { orientation: 'isometric' }), { code: 'unsupported-orientation', detail: 'isometric' }],
    [
      'uses zstd',
      tmj([{ encoding: 'base64', compression: 'zstd', data: 'AA' }]),
      { code: 'unsupported-layer-format', detail: 'zstd' },
    ],
    ['has a short layer', tmj([{ name: 'walls', data: TILES.slice(1) }]), { code: 'broken-layer', detail: 'walls' }],
    [
      'unpacks to 100 MB',
      tmj([{ encoding: 'base64', compression: 'zlib', data: deflateSync(Buffer.alloc(1e8)).toString('base64') }]),
      { code: 'broken-layer' },
    ],
    [
      'has too many layers',
      tmj(
        Array(17).fill({
          encoding: 'base64',
          compression: 'zlib',
          data: deflateSync(Buffer.alloc(4 * 65536)).toString('base64'),
        }),
        { width: 256, height: 256 },
      ),
      { code: 'map-too-large' },
    ],
    ['is huge', tmj([], { width: 1e9, height: 9 }), { code: 'too-wide' }],
    ['has no width', tmj([], { width: undefined }), { code: 'broken-map', detail: 'width: ?' }],
    ['is cut off', tmx('<layer>'), { code: 'broken-map', line: 4 }],
    ['is nested without end', tmx('<group>'.repeat(100_000)), { code: 'broken-map' }],
    ['is some other JSON', '{"version": 1}', { code: 'not-a-map' }],
    ['is only a tileset', '<tileset name="a"/>', { code: 'is-tileset' }],
  ])('is refused if it %s', (_, map, problem) => {
    expect(readLevel(map, LEGEND).problems).toMatchObject([{ severity: 'error', ...problem }]);
  });
});
