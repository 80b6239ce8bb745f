import { readFileSync } from 'node:fs';
import { gzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { checkCommand } from '../../../../src/cli/pacman/check-command';
import { writeMazeCode } from '../../../../src/domain/pacman/level/maze-code';
import { readLevel, readLevelFile } from '../../../../src/domain/pacman/level/read-level';
import { writeLevelText } from '../../../../src/domain/pacman/level/text/write-text';

const ROWS = ['#######', '#P.o.G#', '#.. ..#', '#######'];
const { maze: MAZE } = readLevel(ROWS.join('\n'));
const legend = (symbols, other) => ({ symbols: new Map(Object.entries(symbols)), other });

const REPORTED = 'tests/fixtures/reported/levels';
it.each(JSON.parse(readFileSync(`${REPORTED}/expected.json`, 'utf8')))('reads $file', ({ file, args = [], want }) => {
  const check = () => checkCommand.run([`${REPORTED}/${file}`, '--json', ...args]);
  if (want.ok) expect(JSON.parse(check())).toMatchObject(want);
  else
    expect(check).toThrow(
      expect.objectContaining({ report: expect.stringContaining(`"width":${want.width},"height":${want.height}`) }),
    );
});

describe('a grid of numbers', () => {
  const OWN = legend({ 1: 'wall', 0: 'dot', 2: 'player', 3: 'pill', 4: 'smart-ghost', 5: 'floor' });
  const GRID = ROWS.map((row) => [...row].map((symbol) => '.#PoG '.indexOf(symbol)));
  const each = (write) => GRID.map(write).join('\n');
  it.each([
    ['Java', `int[][] m = new int[][] {\n${each((row) => `new int[] {${row}},`)}\n};\nrun(m);`],
    ['Lua', `local m = {\n${each((row, y) => `{${row}}, -- ${'row '.repeat(y)}`)}\n}\nreturn m`],
    ['one assignment for each row', `var m = [];\n${each((row, y) => `m[${y}] = [${row}];`)}\nrun(m);`],
    ['a web page', `<!-- a game -->\n<script>\nconst m = ${JSON.stringify(GRID)};\n</script>`],
    ['a flat list with its width', JSON.stringify({ width: 7, data: GRID.flat() })],
    ['a program that also draws', `m = ${JSON.stringify(GRID)};\n${'line(x, y, x, y);\n'.repeat(20)}`],
  ])('is found in %s', (_, text) => expect(readLevel(text, OWN)).toMatchObject({ maze: MAZE, problems: [] }));

  it('is preferred to a longer list of points, with a warning', () => {
    const text = JSON.stringify({ path: Array(40).fill([1, 0, 0]), grid: GRID });
    expect(readLevel(text, OWN)).toMatchObject({ maze: MAZE, problems: [{ code: 'several-grids' }] });
  });

  it('is refused if it has no end of rows', () => {
    expect(readLevel(`m = [${'[1,1,1],'.repeat(150_000)}]`).problems).toMatchObject([{ code: 'too-tall' }]);
  });
});

const RULE = `|${'---|'.repeat(7)}`;
const table = (rows) => rows.map((row) => `| ${[...row].join(' | ')} |`);
it.each([
  ['a comment after each row', ROWS.map((row, y) => `${row}  ${y % 2 ? '// row' : '# a good one'}`)],
  ['a table without a rule', table(ROWS)],
  [
    'a table right under some lines of text',
    ['', 'Drawn by Ann', 'for the course', ...table(ROWS).toSpliced(1, 0, RULE)],
  ],
  ['a table with an empty line', table(ROWS).toSpliced(1, 0, RULE).toSpliced(3, 0, '')],
  [
    'a table below that of its legend',
    ['| Sign | Is |', '|--|--|', '| # | wall |', '', ...table(ROWS).toSpliced(1, 0, RULE)],
  ],
  ['a README with other code', ['Run:', '```sh', 'npm start', '```', 'Play:', '```', ...ROWS, '```']],
])('a maze is the same with %s', (_, lines) => {
  expect(readLevel(lines.join('\n'))).toMatchObject({ maze: { width: 7, cells: MAZE.cells }, problems: [] });
});

describe('rows of text in a program', () => {
  const strings = ROWS.map((row) => `"${row}"`);
  it.each([
    ['a list', `import os\nMAZE = [\n${strings.map((row) => `  ${row},  # it's a row`).join('\n')}\n]\nrun(MAZE)`],
    ['a list of calls', `MAZE = [${strings.map((row) => `list(${row})`)}]\nrun(MAZE)`],
    ['a sum', `String maze = ${ROWS.map((row) => `"${row}\\n"`).join(' +\n  ')};\nrun(maze);`],
    ['a template', `const maze = \`\n  ${ROWS.join('\n  ')}\n\`;\nrun(maze);`],
    ['three quotes', `import os\nMAZE = '''\\\n${ROWS.join('\n')}\n'''\nrun(MAZE)`],
    ['calls', `const maze = [];\n${strings.map((row) => `maze.push(${row});`).join('\n')}`],
    ['a raw string', `int a;\nauto maze = R"(\n${ROWS.join('\n')}\n)";`],
    ['YAML', `speed: 3\nrows:\n${strings.map((row) => `  - ${row}`).join('\n')}`],
    ['a JSON list', JSON.stringify({ rows: ROWS, speed: 3 })],
    ['a JSON string', JSON.stringify({ rows: ROWS.join('\n'), speed: 3 })],
  ])('are found in %s', (_, text) => expect(readLevel(text)).toMatchObject({ maze: MAZE, problems: [] }));

  it('take their name from a key', () => {
    expect(readLevel(`{"title": "S\\u00fcd", "rows": ${JSON.stringify(ROWS)}}`).maze.name).toBe('Süd');
  });

  it.each([
    [JSON.stringify({ rows: ROWS.with(2, '#..?..#') })],
    [JSON.stringify({ rows: ROWS.with(2, '#..?..#').map((row) => [...row]) }, null, 2).replace('"?"', '?')],
  ])('have their problems at their own place', (text) => {
    const [{ line, column }] = readLevel(text).problems;
    expect(text.split('\n')[line - 1][column - 1]).toBe('?');
  });

  it('are not read in part from a file that is cut off', () => {
    expect(readLevel(JSON.stringify({ rows: ROWS }).slice(0, -6)).problems).toMatchObject([{ code: 'broken-map' }]);
  });
});

it.each([
  ['several-grids', 1, JSON.stringify({ levels: [ROWS, ROWS] })],
  ['several-grids', 2, ['```', ...ROWS, '```', '```', ...ROWS, '```'].join('\n')],
  ['row-as-words', 1, ROWS.with(0, '#a#b#c#').join('\n')],
  ['words-as-row', 1, 'P1 vs Q\n1111111\n1200031\n1111111'],
  ['cut-in-two', 5, [...ROWS, 'Level 2', ...ROWS].join('\n')],
  ['words-as-row', 3, ROWS.toSpliced(2, 0, '# mind the step').join('\n')],
  ['cut-in-two', 5, [...ROWS, '', ...ROWS].join('\n')],
])('a text that can be read two ways warns of %s', (code, line, text) => {
  expect(readLevel(text, { other: 'floor' }).problems).toContainEqual({ severity: 'warning', code, line, column: 1 });
});

it.each([',', ';'])('a few of %j typed for dots are reported, and make no spreadsheet', (mark) => {
  const { draft, problems } = readLevel('XXXXXXX\nX*,.,.X\nX,.X,.X\nXXXXXXX'.replaceAll(',', mark));
  expect([draft.width, problems]).toMatchObject([7, [{ symbol: mark, count: 4, line: 2, column: 3 }]]);
});

it('a typing error in a table is reported, and turns no bar into a wall', () => {
  const text = table(ROWS).toSpliced(1, 0, RULE).join('\n').replace('| o |', '| oo |');
  expect(readLevel(text)).toMatchObject({ draft: { width: 7 }, problems: [{ symbol: 'oo' }] });
});

it('commas typed in most rows make no spreadsheet', () => {
  expect(readLevel('X,X,XXX\nX*,.,.X\nX,.X,.X\nXXXXXXX').problems).toMatchObject([{ symbol: ',' }]);
});

it('walls of bars and dashes make no Markdown table', () => {
  expect(readLevel('|*..|...|\n|---|---|\n|...|...|').draft).toMatchObject({ width: 9, height: 3 });
  expect(readLevel('+-+-+-+\n|*|.|.|\n|-|-|-|\n|.|.|.|\n+-+-+-+').draft).toMatchObject({ width: 7, height: 5 });
});

it.each([
  ['is-zip', zipSync({ 'maze.tmj': new Uint8Array(9) })],
  ['other-format', zipSync({ '[Content_Types].xml': new Uint8Array(9) })],
  ['is-picture', Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), Buffer.alloc(3e6)])],
  ['is-picture', Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0, 16])],
  ['is-picture', Buffer.from('<?xml version="1.0"?>\n<svg width="1"/>')],
  ['other-format', Buffer.from('{"__header__": {"fileType": "LDtk Project JSON"}, "defs": {"layers": []}}')],
  ['other-format', gzipSync(Buffer.from(ROWS.join('\n')))],
  ['other-format', readFileSync('tests/fixtures/save-v1.json')],
  ['other-format', Buffer.from(JSON.stringify({ trioPack: 1, mazes: [{ code: writeMazeCode(MAZE) }] }))],
  ['is-replay', Buffer.from('https://example.com/#replay=replay1-4-AAAAabcdef')],
  ['is-puzzle', Buffer.from('{"cards": ["step"], "tests": []}')],
  ['is-tileset', Buffer.from('{"type": "tileset"}')],
])('a file that is no maze is named: %s', (code, bytes) => {
  expect(readLevelFile(bytes).problems).toMatchObject([{ severity: 'error', code }]);
});

it('a code is found in a link that mail filters have wrapped', () => {
  const wrap = (link) => `https://filter.example/?url=${encodeURIComponent(link).replaceAll('-', '%2D')}&data=05`;
  const link = `https://example.com/#maze=${writeMazeCode(MAZE)}`;
  for (const text of [wrap(link), wrap(wrap(link)), link.replace('=', '=3D')])
    expect(readLevel(text).maze).toEqual(MAZE);
});

describe('a Tiled map', () => {
  const ROOM = ['11111', '10001', '10001', '10001', '11111'].flatMap((row) => [...row].map(Number));
  const OWN = legend({ 1: 'wall', 2: 'pill', coin: 'pill', Coins: 'pill', rock: 'wall' });
  const tmj = (objects, tileset = {}, name = 'Things') =>
    JSON.stringify({
      width: 5,
      height: 5,
      tilewidth: 8,
      tileheight: 8,
      tilesets: [{ firstgid: 1, ...tileset }],
      layers: [{ data: ROOM }, { name, objects }],
    });
  const tmx = (body, more = '') => `<map width="5" height="5" tilewidth="8" tileheight="8" ${more}>${body}</map>`;
  const inRoom = (object) =>
    tmx(`<layer><data encoding="csv">${ROOM}</data></layer><objectgroup>${object}</objectgroup>`);
  /** The nine cells inside the walls. */
  const inside = (map) =>
    writeLevelText(readLevel(map, OWN).draft)
      .split('\n')
      .slice(-5, -2)
      .map((row) => row.slice(1, 4))
      .join('/');
  const warnings = (map) => readLevel(map, OWN).problems.filter(({ severity }) => severity === 'warning');

  it.each([
    ['unspecified', 16, 24],
    ['topleft', 16, 16],
    ['top', 20, 16],
    ['topright', 24, 16],
    ['left', 16, 20],
    ['center', 20, 20],
    ['right', 24, 20],
    ['bottomleft', 16, 24],
    ['bottom', 20, 24],
    ['bottomright', 24, 24],
  ])('hangs a tile object from its %s', (objectalignment, x, y) => {
    expect(inside(tmj([{ gid: 1, x, y, width: 8, height: 8 }], { objectalignment }))).toBe('   / X /   ');
  });

  it.each([
    ['a polygon', '<polygon points="0,0 24,0 24,8 8,8 8,24 0,24"/>', 'XXX/X  /X  '],
    ['a line', '<polyline points="4,4 20,4 20,20"/>', 'XXX/  X/  X'],
  ])('covers the cells of %s', (_, shape, cells) => {
    expect(inside(inRoom(`<object type="wall" x="8" y="8">${shape}</object>`))).toBe(cells);
  });

  it('leaves the corners of an ellipse and of a turned rectangle', () => {
    expect(inside(inRoom('<object type="wall" x="10" y="10" width="20" height="20"><ellipse/></object>'))).toBe(
      ' X /XXX/ X ',
    );
    expect(inside(tmj([{ type: 'wall', x: 20, y: 8, width: 17, height: 17, rotation: 45 }]))).toBe(' X /XXX/ X ');
  });

  it("knows an object by its layer's name, unless its own has a meaning", () => {
    const objects = [
      { x: 12, y: 12 },
      { name: 'gold', x: 20, y: 12 },
      { name: 'rock', x: 28, y: 12 },
    ];
    expect(inside(tmj(objects, {}, 'Coins'))).toBe('ppX/   /   ');
    expect(readLevel(tmj(objects.slice(0, 1)), OWN).problems).toMatchObject([{ symbol: 'Things' }]);
  });

  it("shifts a tile object by its tileset's offset", () => {
    expect(inside(tmj([{ gid: 1, x: 8, y: 16 }], { tileoffset: { x: 8, y: 8 } }))).toBe('   / X /   ');
  });

  it('lays its layers over each other as their offsets do', () => {
    const pill = `<layer offsetx="16" offsety="8"><data encoding="csv">${ROOM.map((_, cell) => (cell % 24 ? 0 : 2))}</data></layer>`;
    const room = `<layer><data encoding="csv">${ROOM}</data></layer>`;
    const coin = '<objectgroup><object name="coin" x="12" y="28"/></objectgroup>';
    expect(inside(tmx(`<group offsetx="80">${room}${pill}${coin}</group>`))).toBe(' p /   /p  ');
  });

  it('passes over a note', () => {
    for (const map of [
      tmj([{ x: 8, y: 8, text: { text: 'hi' } }]),
      inRoom('<object x="8" y="8"><text>hi</text></object>'),
    ])
      expect(readLevel(map, OWN).symbols.map(({ symbol }) => symbol)).toEqual(['0', '1']);
  });

  it('warns where name and class disagree', () => {
    expect(warnings(tmj([{ name: 'coin', type: 'rock', x: 12, y: 12 }]))).toMatchObject([
      { code: 'two-meanings', detail: 'coin', tile: { x: 1, y: 1 } },
    ]);
  });

  it("takes a template's object for a tile unless that puts it in a wall, and warns", () => {
    const map = tmj([
      { template: 'a/coin.tx', x: 16, y: 24 },
      { template: 'a/coin.tx', x: 8, y: 8 },
    ]);
    expect([inside(map), warnings(map)]).toMatchObject(['p  / p /   ', [{ code: 'unsure-place', detail: 'coin' }]]);
    expect(warnings(tmj([{ gid: 2, x: 16, y: 24 }], { source: 'other.tsx' }))).toMatchObject([
      { code: 'unsure-place' },
    ]);
  });

  it('is cropped to its tiles if it is infinite, and keeps the coordinates of Tiled', () => {
    const chunks = [
      { x: -2, y: -2, width: 2, height: 2, data: [0, 0, 0, 1] },
      { x: 0, y: -2, width: 2, height: 2, data: [0, 0, 7, 1] },
    ];
    const xml = chunks
      .map(({ x, y, data }) => `<chunk x="${x}" y="${y}" width="2" height="2">${data}</chunk>`)
      .join('');
    for (const map of [
      JSON.stringify({
        width: 5,
        height: 5,
        tilewidth: 8,
        tileheight: 8,
        infinite: true,
        layers: [{ chunks }, { objects: [{ name: 'coin', x: 4, y: -4 }] }],
      }),
      tmx(
        `<layer><data encoding="csv">${xml}</data></layer><objectgroup><object name="coin" x="4" y="-4"/></objectgroup>`,
        'infinite="1"',
      ),
    ])
      expect(readLevel(map, OWN)).toMatchObject({
        draft: { cells: ['wall', 'pill', 'wall'] },
        problems: [{ symbol: '7', tile: { x: 0, y: -1 } }],
      });
  });

  it('is refused if its tiles lie far apart', () => {
    const chunks = [0, 1e9].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
    expect(
      readLevel(JSON.stringify({ width: 5, height: 5, infinite: true, layers: [{ chunks }] })).problems,
    ).toMatchObject([{ code: 'too-wide' }]);
  });
});
