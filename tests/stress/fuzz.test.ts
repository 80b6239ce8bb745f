// Each parser gets valid input that has been cut, spliced and sprinkled. The memory cap is set in vitest.config.ts.
import { readFileSync } from 'node:fs';
import { deflateSync, inflateRawSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readMessage } from '../../src/app/host/read-message';
import { readLaunch } from '../../src/app/navigation/launch';
import { myMazes } from '../../src/app/pacman/library';
import { importSave } from '../../src/app/saves/import-save';
import { REST } from '../../src/domain/core/codec';
import { Random } from '../../src/domain/core/random';
import { writeCode } from '../../src/domain/core/share-code';
import { Arcade } from '../../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { readLevelFile } from '../../src/domain/pacman/level/read-level';
import { writeTiledMap } from '../../src/domain/pacman/level/tiled/write-tiled';
import { readPuzzle } from '../../src/domain/robot-lab/admit-puzzle';
import { readGameMessage } from '../../src/embed/read-game-message';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { Plan } from '../../src/engine/pacman/tilemap/plan';
import { toTiledMap } from '../../src/engine/pacman/tilemap/tiled-map';
import { verifyReplay } from '../../src/exports/replay';
import { codes as puzzleCodes } from '../fixtures/robot-lab-v2.json';
import { testApp } from '../support/apps';
import { mazeOf } from '../support/mazes';
import { SAVINGS, SEPARATIONS } from '../support/savings';
import { SEED, sized } from '../support/stress';

const INPUTS = sized(400, 20_000);
/** In processor time, and a hundred times the usual: it catches work that explodes, and not a busy machine. */
const MOST_SECONDS = 5;
const SPICE = [
  '',
  '\n',
  '\r',
  ' ',
  '\t',
  ',',
  ';',
  '"',
  '>',
  '`',
  '\\',
  '[',
  ']',
  '{',
  '}',
  '<',
  '…',
  '\0',
  '\uFEFF',
  '-1',
  '0',
  '1e99',
  '99999999999',
  'null',
  '"__proto__"',
  'size 9999x9999\n',
  'maze1-1-',
];

function mutated(sample, random) {
  let bytes = Buffer.from(sample);
  const within = (length) => Math.floor(random.fraction() * length);
  for (let edits = 1 + within(3); edits > 0; edits--) {
    const [at, length] = [within(bytes.length), random.pick([0, 1, 1, 2, 8, 60])];
    const piece = random.pick([
      Buffer.from(random.pick(SPICE)),
      Buffer.from([within(256)]),
      Buffer.from([within(9)]),
      bytes.subarray(within(bytes.length)).subarray(0, 20),
    ]);
    const times = random.fraction() < 0.03 ? random.pick([300, 5000, 90_000]) : 1;
    bytes = Buffer.concat([
      bytes.subarray(0, at),
      Buffer.alloc(piece.length * times, piece.length > 0 ? piece : 0),
      bytes.subarray(at + length),
    ]);
  }
  return random.fraction() < 0.05 ? bytes.subarray(0, within(bytes.length)) : bytes;
}

/** What a code holds, so that changes get past its check. */
const contentOf = (code) => inflateRawSync(Buffer.from(code.replace(/^\w+-\d+-/, '').slice(0, -6), 'base64url'));
const codeAround = (kind, content) => writeCode({ kind, versions: { 1: REST } }, content);

function openLevel(bytes) {
  const { maze, problems } = readLevelFile(bytes, { other: bytes.length % 2 ? 'dot' : undefined });
  expect(problems.some(({ severity }) => severity === 'error')).toBe(maze === undefined);
  if (!maze) return;
  toTiledMap(new Plan(maze), 8);
  new Arcade(
    arcadeSetup(() => maze, 'hard', 1, 2),
    bareContacts(),
  ).step(['left', 'up']);
}

function asJson(bytes) {
  try {
    return Object(JSON.parse(bytes));
  } catch {
    return {};
  }
}

const ROWS = ['XXXXXXX', 'X*.p.GX', ' .X=X. ', 'X..g..X', 'XXXXXXX'];
const MAZE = mazeOf(['A name', '', ...ROWS]);
const GAMES = [
  {
    id: 'pacman',
    modes: [
      { id: 'time-trial', levels: [true] },
      { id: 'arcade', levels: [true, true] },
    ],
  },
];
const TILES = deflateSync(Buffer.from(Uint32Array.from([1, 2, 3, 1]).buffer)).toString('base64');
const REPLAYS = JSON.parse(readFileSync('tests/fixtures/replays-v1.json', 'utf8')).map(({ code }) => code);

const PARSERS = {
  levels: [
    [
      ...Object.values(SAVINGS).map((save) => save(ROWS)),
      ...Object.values(SEPARATIONS).map((separate) => separate(ROWS.map((row) => [...row])).join('\n')),
    ],
    openLevel,
  ],
  'Tiled maps': [
    [
      JSON.stringify(JSON.parse(writeTiledMap(MAZE))),
      `<map width="2" height="2" tilewidth="8" tileheight="8"><group><layer><data encoding="base64" compression="zlib">${TILES}</data></layer></group><objectgroup><object type="player" x="1" y="1" width="8" height="8" rotation="90" gid="2"/></objectgroup></map>`,
    ],
    openLevel,
  ],
  'share codes': [[writeMazeCode(MAZE), ...REPLAYS], (bytes) => [openLevel(bytes), verifyReplay(String(bytes))]],
  'the content of maze codes': [
    [contentOf(writeMazeCode(MAZE))],
    (bytes) => openLevel(Buffer.from(codeAround('maze', bytes))),
  ],
  'the content of replays': [
    REPLAYS.map(contentOf),
    (bytes) => expect(verifyReplay(codeAround('replay', bytes)).official).toBeTypeOf('boolean'),
  ],
  saves: [
    [JSON.stringify(JSON.parse(readFileSync('tests/fixtures/save-v1.json', 'utf8')))],
    (bytes) => {
      const { saves } = testApp().app;
      importSave(saves, bytes);
      myMazes(saves);
      expect(importSave(testApp().app.saves, Buffer.from(saves.export()))).toBe('whole');
    },
  ],
  messages: [
    [
      '{"trio":1,"type":"start","game":"pacman","mode":"arcade","level":2,"seed":1}',
      '{"trio":1,"type":"mute","muted":true}',
      '{"trio":1,"type":"score","game":"pacman","score":1}',
    ],
    (bytes) => [expect(readMessage(asJson(bytes), GAMES)).toBeTruthy(), readGameMessage(asJson(bytes))],
  ],
  addresses: [
    ['?game=pacman&mode=arcade&level=2&seed=-1&lang=de-AT&games=pacman,x&muted=1'],
    (bytes) => expect(readLaunch(String(bytes), { games: GAMES, themes: [], difficulty: 'easy' }).game).toBe(GAMES[0]),
  ],
  puzzles: [
    [readFileSync('levels/robot-lab/12-safety-net.json'), puzzleCodes[0].code],
    (bytes) => expect(Object.keys(readPuzzle(bytes)).join()).toMatch(/^(puzzle|fault)$/),
  ],
};

it.each(Object.entries(PARSERS))(
  `${INPUTS} mangled %s give a result or a refusal`,
  { timeout: 3_600_000 },
  (name, [samples, parse]) => {
    const random = new Random(SEED, name);
    for (let count = 0; count < INPUTS; count++) {
      const bytes = mutated(random.pick(samples), random);
      const about = `input ${count}: ${JSON.stringify(bytes.toString('latin1', 0, 300))}`;
      const before = process.cpuUsage();
      expect(() => parse(bytes), about).not.toThrow();
      expect(process.cpuUsage(before).user / 1e6, about).toBeLessThan(MOST_SECONDS);
    }
  },
);

it.each(['levels', 'Tiled maps', 'share codes', 'saves', 'puzzles'])(
  'a long run of any one mark costs %s no more than its length',
  (name) => {
    const [[sample], parse] = PARSERS[name];
    for (const mark of ' \t\n\r`~"\'\\,;:<>[]{}#=-.%1a') {
      const [text, before] = [String(sample), process.cpuUsage()];
      parse(Buffer.from(text.slice(0, 14) + mark.repeat(200_000) + text.slice(14)));
      expect(process.cpuUsage(before).user / 1e6, JSON.stringify(mark)).toBeLessThan(MOST_SECONDS);
    }
  },
);
