import { describe, expect, it } from 'vitest';
import mazes from '../fixtures/released-v1/mazes.json';
import { mazeCodeOf, openMaze } from './current-code';
import { digestOf } from './digest';

/** The rows of the largest mazes are stored as a hash. */
function expectMaze(text, { name, rows, rowsHash, isPlayable, problems }) {
  const { drawing, ...rest } = openMaze(text);
  expect(rest).toEqual({ isPlayable, problems });
  expect(drawing.name).toBe(name);
  expect(rows ? drawing.rows : digestOf(drawing.rows)).toEqual(rows ?? rowsHash);
  return drawing;
}

describe('a released maze code opens, and its maze can be shared again', () => {
  for (const { about, code, maze } of mazes.codes) {
    it(about, () => {
      const drawing = expectMaze(code, maze);
      // The new code may differ from the old, as long as it reads back.
      expectMaze(mazeCodeOf(drawing), maze);
    });
  }
});

describe('a maze code is refused as it was', () => {
  for (const { about, code, problems } of mazes.refused)
    it(about, () => expect(openMaze(code)).toEqual({ isPlayable: false, problems }));
});

describe('an exported file opens', () => {
  for (const { about, text, maze } of mazes.files) it(about, () => void expectMaze(text, maze));
});
