import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { listOf, whole } from '../../../../src/domain/core/codec';
import { writeCode } from '../../../../src/domain/core/share-code';
import { mazeName, TILE_KINDS } from '../../../../src/domain/pacman/level/maze';
import { writeMazeCode } from '../../../../src/domain/pacman/level/maze-code';
import { readLevel } from '../../../../src/domain/pacman/level/read-level';
import { writeLevelText } from '../../../../src/domain/pacman/level/text/write-text';
import { writeTiledMap } from '../../../../src/domain/pacman/level/tiled/write-tiled';
import { mazeOf } from '../../../support/mazes';

const anyName = fc
  .oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('', 'G', 'xp.', '9 5', '<pre>', '```', 'maze1-2-', '{"a"', 'a,b,c'),
  )
  .map(mazeName);
/** Playable or not, and often with bare floor at its edges. */
const anyDraft = fc
  .record({
    name: anyName,
    width: fc.integer({ min: 1, max: 9 }),
    height: fc.integer({ min: 1, max: 7 }),
    all: fc.array(fc.constantFrom(...TILE_KINDS, ...Array(8).fill('floor')), { minLength: 63, maxLength: 63 }),
  })
  .map(({ all, ...rest }) => ({ ...rest, cells: all.slice(0, rest.width * rest.height) }));

it('any maze survives txt, tmj and txt again', () => {
  const property = fc.property(anyDraft, (maze) => {
    const text = writeLevelText(maze);
    const back = readLevel(writeTiledMap(readLevel(text).draft)).draft;
    expect(back).toEqual(maze);
    expect(writeLevelText(back)).toBe(text);
  });
  fc.assert(property, { numRuns: 1000 });
});

it('any maze survives its share code', () => {
  fc.assert(
    fc.property(anyDraft, (maze) => void expect(readLevel(writeMazeCode(maze)).draft).toEqual(maze)),
    { numRuns: 500 },
  );
});

describe('a share code', () => {
  const maze = mazeOf(['Größe ★', '', 'XXXXXXX', 'X*.p.GX', ' .X=X.', 'X..g..X', 'XXXXXXX']);
  const code = writeMazeCode(maze);
  const faultOf = (text) => readLevel(text).problems[0]?.code;

  it('of the first version opens for ever', () => {
    expect(readLevel('maze1-64-43YvOsy4jfEw43zGVIVHjDMYWxnZlRmAgIODg4GViZmDjYORiYEFxGNiYgdREDkAwhxfvn').maze).toEqual(
      maze,
    );
  });

  it.each([
    ['a link', `https://games.example/?lang=de#maze=${code}`],
    ['a message', `Try mine (${code}). It is hard!`],
    ['a wrapped and quoted mail', code.replace(/(?<=^.{12}).+/, (rest) => rest.replace(/.{20}/g, '$&\r\n> '))],
    ['backticks', `\`${code}\``],
  ])('is found in %s', (_, text) => expect(readLevel(text).maze).toEqual(maze));

  it('is refused wherever it is cut off', () => {
    for (let length = 6; length < code.length; length++) expect(faultOf(code.slice(0, length))).toBe('code-cut-off');
  });

  it('is refused whichever character is changed', () => {
    for (let at = 9; at < code.length; at++)
      expect(faultOf(code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1))).toBe('code-damaged');
  });

  it('is refused if it is newer, holds no maze, or unpacks past the limit', () => {
    const zeros = (count) =>
      writeCode({ kind: 'maze', versions: { 1: listOf(whole(0, 0), 0, count) } }, Array(count).fill(0));
    expect([code.replace('maze1', 'maze3'), zeros(3), zeros(2e6)].map(faultOf)).toEqual([
      'code-newer',
      'code-damaged',
      'code-too-large',
    ]);
  });
});
