import { expect, it } from 'vitest';
import { readLaunch } from '../../../src/app/navigation/launch';

const maze = { id: 'maze', modes: ['quick', 'long'].map((id) => ({ id, levels: [false, true, true] })) };
const cards = { id: 'cards', modes: [{ id: 'plain', levels: [] }] };
const launch = (query) => readLaunch(query, { games: [maze, cards], themes: ['classic'], difficulty: 'normal' });
const DEFAULT_CHOICE = { game: 'maze', mode: 'quick', difficulty: 'normal', level: 2 };

it('opens the menu on the first playable level when the address says nothing of ours', () => {
  expect(launch('?utm_source=portal&level=')).toMatchObject({
    games: [maze, cards],
    choice: DEFAULT_CHOICE,
    skipsMenu: false,
    wrong: [],
  });
});

it('reads every parameter, in any letter case', () => {
  expect(
    launch('?Game=MAZE&mode=Long&difficulty=HARD&level=3&games=Cards&seed=-12&lang=DE-at&theme=Classic&muted=1'),
  ).toEqual({
    games: [cards],
    game: maze,
    choice: { game: 'maze', mode: 'long', difficulty: 'hard', level: 3 },
    skipsMenu: true,
    seed: -12,
    language: 'de',
    theme: 'classic',
    muted: true,
    wrong: [],
  });
});

it.each([
  ['game', 'chess'],
  ['games', 'chess'],
  ['mode', 'endless'],
  ['difficulty', 'Brutal'],
  ['level', '0'],
  ['level', '4'],
  ['level', '1.5'],
  ['seed', '1e3'],
  ['seed', '99999999999999999999'],
  ['lang', 'sv'],
  ['theme', 'neon'],
  ['muted', 'maybe'],
])('names the wrong value in %s=%s, and uses the default', (parameter, value) => {
  expect(launch(`?${parameter}=${value}`)).toEqual({
    ...launch(''),
    wrong: [`${parameter}=${value}`],
  });
});

it('picks the game that has the mode, unless another game is named', () => {
  expect(launch('?mode=Plain')).toMatchObject({ choice: { game: 'cards', mode: 'plain' }, skipsMenu: false });
  expect(launch('?mode=plain&game=maze')).toMatchObject({ choice: DEFAULT_CHOICE, wrong: ['mode=plain'] });
});

it('keeps the known games of a list with a wrong one', () => {
  expect(launch('?games=chess, cards')).toMatchObject({
    games: [cards],
    choice: { game: 'cards' },
    wrong: ['games=chess'],
  });
});
