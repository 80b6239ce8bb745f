import { expect, it } from 'vitest';
import { adviseRerolls } from '../../../src/scenes/dice-duel/modes/quest/reroll-advice';
import { table } from '../../domain/dice-duel/quest/tables';

it.each([
  ['', [0, 1, 2]],
  ['bramble', [2]],
  ['shell', [2]],
  ['acorn', [0, 1]],
])('calls no die useless that the charm "%s" makes use of', (charms, advised) => {
  expect(adviseRerolls(table('shield shield blank sword', '', { charms }))).toEqual(advised);
});

it.each([
  ['sword shield crack heart sword-2', [0, 4]],
  ['shield crack shield', [0, 2]],
  ['crack crack crack sword', []],
])('offers a way out of a fatal strike with %s', (faces, advised) => {
  expect(adviseRerolls(table(faces, 'sword-3 sword-3', { heroPoints: 1 }))).toEqual(advised);
});
