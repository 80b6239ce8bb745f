import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../../src/domain/pacman/level/maze';
import { readLevel, readLevelFile } from '../../../../src/domain/pacman/level/read-level';

const ROWS = ['XXXXXXX', 'X*.p.GX', ' .X=X.', 'X..g..X', 'XXXXXXX'];
const TEXT = ROWS.join('\n');
const CLEAN = readLevel(TEXT).maze;

describe('a level.txt', () => {
  it('has one meaning for each symbol', () => {
    expect(readLevel('Xx-|+*. Gg=p').maze.cells.join()).toBe(
      'wall,wall,wall,wall,wall,player,dot,floor,smart-ghost,dumb-ghost,door,pill',
    );
  });

  it('is as wide as its longest row, with shorter ones filled with floor', () => {
    const { maze } = readLevel('*.      \nXXXX\nX');
    expect(maze).toMatchObject({ width: 4, height: 3 });
    expect(maze.cells.slice(8)).toEqual(['wall', 'floor', 'floor', 'floor']);
  });

  it.each([
    ['CRLF', Buffer.from(ROWS.join('\r\n'))],
    ['CR', Buffer.from(ROWS.join('\r'))],
    ['CR CR LF', Buffer.from(ROWS.join('\r\r\n'))],
    ['blank lines around it', Buffer.from(`\n  \n${TEXT}\n\n \t\n`)],
    ['trailing spaces', Buffer.from(ROWS.map((row) => `${row}  \t`).join('\n'))],
    ['indentation', Buffer.from(ROWS.map((row) => `    ${row}`).join('\n'))],
    ['no-break spaces', Buffer.from(TEXT.replaceAll(' ', '\u00A0'))],
    ['a byte-order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['a DOS end-of-file mark', Buffer.from(`${TEXT}\r\n\x1a`)],
    ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
    ['UTF-16LE without a mark', Buffer.from(TEXT, 'utf16le')],
    ['UTF-16BE without a mark', Buffer.from(TEXT, 'utf16le').swap16()],
  ])('is the same with %s', (_, bytes) => {
    expect(readLevelFile(bytes)).toMatchObject({ maze: CLEAN, problems: [] });
  });

  it.each([
    ['Level 1', 'Level 1'],
    ['Egg', 'Egg'],
    ['Gap', 'Gap'],
    ['7', '7'],
    ['--- The big one ---', 'The big one'],
    ['# C++ maze', 'C++ maze'],
    ['My maze\nby me, 2026', 'My maze'],
    ['Xmas\n', 'Xmas'],
  ])('takes its name from the title %j', (title, name) => {
    const { maze } = readLevel(`${title}\n${TEXT}`);
    expect(maze).toEqual({ ...CLEAN, name });
    expect(fingerprint(maze)).toBe(fingerprint(CLEAN));
  });

  it('reads a title in Windows-1252', () => {
    expect(readLevelFile(Buffer.from(`Größe\n${TEXT}`, 'latin1')).maze.name).toBe('Größe');
  });
});

describe('a broken level.txt', () => {
  const wall = (length) => 'X'.repeat(length);

  it.each([
    [
      'an unknown symbol',
      'Title\n\n  XXXX\n  X*?.\n  X?XX',
      { code: 'unknown-symbol', symbol: '?', count: 2, line: 4, column: 5 },
    ],
    ['a typing error in the top wall', 'XXXQXXX\nX*....X', { code: 'unknown-symbol', symbol: 'Q', line: 1, column: 4 }],
    [
      'one that also makes the wall longer',
      '+--a---+\nX*....X',
      { code: 'unknown-symbol', symbol: 'a', line: 1, column: 4 },
    ],
    ['a top wall of another legend', 'WWWW\nX*.X', { code: 'unknown-symbol', symbol: 'W', line: 1, column: 1 }],
    ['words after the top wall', 'XXXX oo\nX*.X', { code: 'unknown-symbol', symbol: 'o' }],
    ['an emoji', '*.👻.', { code: 'unknown-symbol', symbol: '👻', line: 1, column: 3 }],
    ['a tab', 'XXXX\n*\t..', { code: 'unknown-symbol', symbol: '\t', line: 2, column: 2 }],
    ['no Pacman', '\nX..X', { code: 'no-pacman', line: 2, column: 1 }],
    ['no dot', 'X* X', { code: 'no-dots' }],
    ['no reachable dot', 'XXXXX\nX*=.X\nXXXXX', { code: 'no-reachable-dot', line: 2, column: 2 }],
    ['257 columns', `*.\n${wall(257)}`, { code: 'too-wide', count: 257, line: 2, column: 257 }],
    ['257 rows', `*.${'\nX'.repeat(256)}`, { code: 'too-tall', count: 257, line: 257 }],
    ['65 ghosts', `*.${'g'.repeat(65)}`, { code: 'too-many-ghosts', count: 65, column: 67 }],
    ['nothing in it', ' \n\n', { code: 'empty' }],
    ['over 2 MB', '\n'.repeat(2 * 1024 * 1024 + 1), { code: 'file-too-large' }],
    ['binary data', '\x7fELF\x02\x01\x01\0\x03>\x01', { code: 'not-text' }],
  ])('is refused for %s', (_, text, problem) => {
    expect(readLevelFile(Buffer.from(text))).toMatchObject({ problems: [{ severity: 'error', ...problem }] });
    expect(readLevelFile(Buffer.from(text)).maze).toBeUndefined();
  });

  it('is fine right at the limits', () => {
    const rows = [`*.${'g'.repeat(64)}`, ...Array(255).fill(wall(256))];
    expect(readLevel(rows.join('\n'))).toMatchObject({ maze: { width: 256, height: 256 }, problems: [] });
  });

  it.each([
    [
      'dots that cannot be reached',
      'XXXXXXX\nX*.X..X\nXXXXXXX',
      { code: 'unreachable-dots', count: 2, line: 2, column: 5 },
    ],
    ['a third Pacman', '*.*.*', { code: 'extra-pacmen', count: 3, line: 1, column: 5 }],
  ])('only warns of %s', (_, text, problem) => {
    expect(readLevel(text)).toMatchObject({ maze: {}, problems: [{ severity: 'warning', ...problem }] });
  });

  it('gives a maze or an error for any bytes', () => {
    const mazeLike = fc.string({ unit: fc.constantFrom(...'X.* G\n\r\tq\uFEFF') }).map((text) => Buffer.from(text));
    const property = fc.property(fc.oneof(fc.uint8Array(), mazeLike), (bytes) => {
      const { maze, problems } = readLevelFile(bytes);
      expect(problems.some(({ severity }) => severity === 'error')).toBe(maze === undefined);
    });
    fc.assert(property, { numRuns: 1000 });
  });
});
