import { deflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { JOURNEY_LEVELS } from '../../src/app/pacman/journey/levels';
import { Arcade } from '../../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { Journey } from '../../src/domain/pacman/journey/journey';
import { journeySetup } from '../../src/domain/pacman/journey/setup';
import { needsJourney } from '../../src/domain/pacman/level/journey-tiles';
import { TILE_IDS } from '../../src/domain/pacman/level/maze';
import { readMazeCode, writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { readLevelFile } from '../../src/domain/pacman/level/read-level';
import { writeTiledMap } from '../../src/domain/pacman/level/tiled/write-tiled';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { Plan } from '../../src/engine/pacman/tilemap/plan';
import { toTiledMap } from '../../src/engine/pacman/tilemap/tiled-map';
import { mazes as SECOND_VERSION } from '../fixtures/formats-v2.json';
import { mazeOf } from '../support/mazes';
import { SAVINGS, SEPARATIONS } from '../support/savings';
import { sized } from '../support/stress';
import { expectLinearCost, fuzz, LONG } from './fuzz';
import { mangledBytes, mangledCode, mangledMaze, mangledValue } from './mangle';

const [INPUTS, FEWER] = [sized(400, 20_000), sized(40, 3000)];
const ROWS = ['XXXXXXX', 'X*.p.GX', ' .X=X. ', 'X..g..X', 'XXXXXXX'];
const MAZE = mazeOf(['A name', '', ...ROWS]);
const TILES = deflateSync(Buffer.from(Uint32Array.from([1, 2, 3, 1]).buffer)).toString('base64');

const TEXTS = [
  ...Object.values(SAVINGS).map((save) => save(ROWS)),
  ...Object.values(SEPARATIONS).map((separate) => separate(ROWS.map((row) => [...row])).join('\n')),
];
const MAPS = [
  JSON.stringify(JSON.parse(writeTiledMap(MAZE))),
  `<map width="2" height="2" tilewidth="8" tileheight="8"><group><layer><data encoding="base64" compression="zlib">${TILES}</data></layer></group><objectgroup><object type="player" x="1" y="1" width="8" height="8" rotation="90" gid="2"/></objectgroup></map>`,
];
const CODES = [writeMazeCode(MAZE), ...SECOND_VERSION.map(({ code }) => code)];

/** It gives an error, or a maze that can be drawn, shared and played. */
function openLevel(input) {
  const bytes = Buffer.from(input);
  const { maze, problems } = readLevelFile(bytes, { other: bytes.length % 2 ? 'dot' : undefined });
  expect(problems.some(({ severity }) => severity === 'error')).toBe(maze === undefined);
  if (!maze) return false;
  toTiledMap(new Plan(maze), 8);
  expect(readMazeCode(writeMazeCode(maze)).value.cells.join()).toBe(maze.cells.join());
  const round = needsJourney(maze)
    ? new Journey(journeySetup(maze, 'hard', 1, 2), bareContacts())
    : new Arcade(
        arcadeSetup(() => maze, 'hard', 1, 2),
        bareContacts(),
      );
  round.step(['left', 'up']);
  return true;
}

const from = (samples, mangle) => (random) => mangle(random.pick(samples), random);

it('the codes have every version that a maze is written in', () => {
  const ofEachTile = Object.keys(TILE_IDS).map((kind) => writeMazeCode({ ...MAZE, cells: MAZE.cells.with(8, kind) }));
  const versionsOf = (codes) => new Set(codes.map((code) => code.split('-')[0]));
  expect(versionsOf(CODES)).toEqual(versionsOf(ofEachTile));
});

it.each([
  [INPUTS, 'texts', from(TEXTS, mangledBytes)],
  [INPUTS, 'Tiled maps', from(MAPS, mangledBytes)],
  [INPUTS, 'codes', from(CODES, mangledBytes)],
  [INPUTS, 'contents of codes', from(CODES, mangledCode)],
  [FEWER, "texts with Journey's tiles", from(SECOND_VERSION, ({ text }, random) => mangledBytes(text, random))],
  [
    FEWER,
    "Tiled maps with Journey's tiles",
    from(SECOND_VERSION, ({ tiled }, random) => JSON.stringify(mangledValue(JSON.parse(tiled), random))),
  ],
  [
    FEWER,
    "levels of Journey's",
    from(JOURNEY_LEVELS, ({ maze }, random) => writeMazeCode(mangledMaze(maze, Object.keys(TILE_IDS), random))),
  ],
])('%i mangled %s give a maze or an error', LONG, (count, _, make) => fuzz(count, make, openLevel));

it.each([
  ['text', TEXTS[0]],
  ['Tiled map', MAPS[0]],
  ['code', CODES[0]],
])('a long run of any one mark in a %s costs no more than its length', (_, sample) =>
  expectLinearCost(sample, openLevel),
);
