import { describe, expect, it } from 'vitest';
import { readLevel } from '../../../../src/domain/pacman/level/read-level';
import { SAVINGS, SEPARATIONS } from '../../../support/savings';

const OURS = ['XXXXXXXXX', 'X*...p.GX', '  .XXX.  ', 'X...G...X', 'XXXXXXXXX'];
const { cells, width, height } = readLevel(OURS.join('\n')).maze;
const spelled = (symbols) => OURS.map((row) => [...row].map((symbol) => symbols['X.p*G '.indexOf(symbol)]));
const legendOf = (symbols) => ({
  symbols: new Map(
    ['wall', 'dot', 'pill', 'player', 'smart-ghost', 'floor'].map((meaning, index) => [symbols[index], meaning]),
  ),
});

describe.each([
  ['level.txt', [...'X.p*G ']],
  ['berkeley', [...'%.oPG ']],
  ['berkeley', [...'%.oP1 ']],
  ['hash', [...'#.oPG ']],
  ['hash', [...'#.XPG ']],
  ['grid', [...'123940']],
  ['grid', [...'Wdbsk_']],
  ['grid', ['1', '0', '-3', '17', '5', '-1']],
])('a %s maze in %j', (dialect, symbols) => {
  const rows = spelled(symbols);
  const own = dialect === 'grid' ? legendOf(symbols) : undefined;
  const lines = rows.map((row) => row.join(symbols.join('').length > 6 ? ', ' : ''));
  const expectSame = (text) =>
    expect(readLevel(text, own)).toMatchObject({ dialect, maze: { width, height, cells }, problems: [] });

  it.each(Object.entries(SAVINGS))('is the same with %s', (_, save) => expectSame(save(lines)));
  it.each(Object.entries(SEPARATIONS))('is the same with %s', (_, separate) => expectSame(separate(rows).join('\n')));
  it('is the same between a size line and a level number', () => expectSame(['9 5', ...lines, '3'].join('\n')));
});

describe('nothing is guessed', () => {
  it.each([
    ['digits that Berkeley would take for ghosts', '1111\n1231\n1111', ['1', '2', '3']],
    ['X walls that the hash family would take for pills', 'XXXXX\nXP.oX\nXXXXX', ['P', 'o']],
    ['a stray letter in a hash maze', '######\n#P.t.#\n######', ['t']],
    ['a second maze below the first', 'XXXX\nX*.X\nXXXX\nNo 2\nXXXX\nX*.X\nXXXX', ['N', 'o', '2']],
  ])('for %s', (_, text, unknown) => {
    const { maze, problems } = readLevel(text);
    expect([maze, problems.flatMap(({ symbol }) => symbol ?? [])]).toEqual([undefined, unknown]);
  });

  it("and a problem has its place in the user's own file", () => {
    expect(readLevel('Title\n\n> X, X, X, X\n> X, *, ?, X\n> X, X, X, X').problems).toMatchObject([
      { symbol: '?', line: 4, column: 9 },
    ]);
  });
});

it("the user's legend comes first, the file's own second, and `other` last", () => {
  const own = { symbols: new Map([['o', 'dot']]), other: 'door' };
  expect(readLevel('#####\n#Po?#\n#####', own).maze.cells.slice(5, 10)).toEqual([
    'wall',
    'player',
    'dot',
    'door',
    'wall',
  ]);
});

it('a sender before the top wall does not make it a title', () => {
  expect(readLevel(`[12:01] Ann: ${OURS.join('\n')}`).maze.cells).toEqual(cells);
});

it('a comma can be a symbol of the maze', () => {
  const { maze } = readLevel('#######\n#P,,..#\n#,###.#\n#,,,,.#\n#######', { other: 'floor' });
  expect([maze.width, maze.height]).toEqual([7, 5]);
});

it('a file with errors still gives a draft to mend', () => {
  expect(readLevel('XXXX\nX.?X').draft.cells.slice(4)).toEqual(['wall', 'dot', 'floor', 'wall']);
});
