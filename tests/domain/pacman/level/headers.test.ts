import { expect, it } from 'vitest';
import { needsJourney } from '../../../../src/domain/pacman/level/journey-tiles';
import { readLevel } from '../../../../src/domain/pacman/level/read-level';
import { writeLevelText } from '../../../../src/domain/pacman/level/text/write-text';
import { mazeOf } from '../../../support/mazes';

const ROWS = ['zXz@XzXXz', '>*.a.A.1.', '>.b.B.^..', '>.c.C.v<.', '>.1.K.2.2', 'XzzzzzzzX'];
const GRID = ROWS.join('\n');
const FILE = `Back gap\nRules: journey\n\n${GRID}\n`;
const MAZE = mazeOf(['Name: Back gap', 'Rules: journey', 'size 9x6', ...ROWS]);
const eachLine = (change) => FILE.trimEnd().split('\n').map(change).join('\n');
const separated = (mark) => ROWS.map((row) => [...row].join(mark)).join('\n');

it('reads each symbol as its kind', () => {
  expect(readLevel('Rules: journey\nzabcABC>v<^123@K').draft.cells.join(' ')).toBe(
    'sleeper key-1 key-2 key-3 gate-1 gate-2 gate-3 lane-right lane-down lane-left lane-up warp-1 warp-2 warp-3 moon boss',
  );
});

it.each([
  ['as written', FILE],
  ['without a blank line', `Back gap\nRules: journey\n${GRID}`],
  ['before the title', `Rules: journey\nBack gap\n\n${GRID}`],
  ['before a title that touches the maze', `Rules: journey\nBack gap\n${GRID}`],
  ['before a label', `Rules: journey\nName: Back gap\n${GRID}`],
  ['below the maze', `Back gap\n\n${GRID}\n\nRules: journey`],
  ['in capitals and spaced', FILE.replace('Rules: journey', '  RULES :\u00A0 Journey  ')],
  ['without a space', FILE.replace(': ', ':')],
  ['as a comment', FILE.replace('Rules', '# Rules')],
  ['with a BOM and CRLF', `\uFEFFRules: journey\nBack gap\n\n${GRID}`.replaceAll('\n', '\r\n')],
  ['in a fence', `Try this:\n\`\`\`text\n${FILE}\`\`\`\nGood luck`],
  ['on the line of a fence', `\`\`\`Rules: journey\nBack gap\n\n${GRID}\`\`\``],
  ['after a sender', `[25/12, 21:04] Ada: Rules: journey\nBack gap\n\n${GRID}`],
  ['quoted', `Ada wrote:\n${eachLine((line) => `> ${line}`)}`],
  ['quoted twice', eachLine((line) => `> > ${line}`)],
  ['quoted with marks run together', eachLine((line) => (line.startsWith('>') ? `>${line}` : `> ${line}`))],
  ['indented', eachLine((line) => `    ${line}`)],
  ['double-spaced', eachLine((line) => `${line}\n`)],
  ['from a web page', `<pre>${FILE.replaceAll('>', '&gt;').replaceAll('<', '&lt;')}</pre>`],
  ['before a size line', `Rules: journey\nBack gap\n\nsize 9x6\n${GRID}`],
  ['after a size line', `Name: Back gap\nsize 9x6\nRules: journey\n${GRID}`],
  ['in CSV', `Back gap,,,,,,,,\nRules: journey,,,,,,,,\n${separated(',')}`],
  ['in two cells', `"Rules:";"journey";;;;;;;\nBack gap;;;;;;;;\n${separated(';')}`],
  ['with tabs', `Back gap\nRules\tjourney\n${separated('\t')}`],
  ['with spaces between cells', `Name: Back gap\nRules: journey\n${separated(' ')}`],
])('finds the header %s', (_, text) => expect(readLevel(text).maze).toEqual(MAZE));

it.each(['Gap', 'ABC', '1-2', '7'])('takes %s for a title on either side of the header', (name) => {
  for (const top of [`${name}\nRules: journey\n`, `Rules: journey\n${name}\n\n`])
    expect(readLevel(top + GRID).maze).toEqual({ ...MAZE, name });
});

it('never takes the header for a name, nor a name for the header', () => {
  expect(readLevel(`Rules: journey\n\n${GRID}`).maze.name).toBe('');
  const named = { ...mazeOf(['XXXX', 'X*.X', 'XXXX']), name: 'Rules: journey' };
  expect(readLevel(writeLevelText(named)).maze).toEqual(named);
});

it('does not take bare floor between symbols for separators', () => {
  expect(mazeOf(['Rules: journey', 'XzzzX', 'X * X', 'X . X', 'X . X', 'XzXzX']).width).toBe(5);
});

it.each(['', 'Rules: chess\n\n', 'Rules: journey home\n\n'])('leaves the symbols alone under %j', (top) => {
  const text = `${top}XXXXXX\nX*.zKX\nXXXXXX`;
  expect(readLevel(text).problems).toMatchObject([
    { symbol: 'z', lacksHeader: true },
    { symbol: 'K', lacksHeader: true },
  ]);
  const { maze } = readLevel(text, { other: 'dot' });
  expect([maze.name, needsJourney(maze)]).toEqual([top.trim(), false]);
});

it('reports a typing error in the outer wall at its place', () => {
  expect(readLevel(FILE.replace('z@', 'q@')).problems).toMatchObject([{ symbol: 'q', line: 4, column: 3 }]);
});

it('writes a header only where it is needed', () => {
  expect(writeLevelText(MAZE)).toBe(FILE);
  expect(writeLevelText(mazeOf(['Rules: journey', 'XXXX', 'X*.X', 'XXXX']))).toBe('XXXX\nX*.X\nXXXX\n');
});
