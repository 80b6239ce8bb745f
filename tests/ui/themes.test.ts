import themes, { firstPack } from 'virtual:themes';
import { afterEach, expect, it } from 'vitest';
import { loadLanguage, loadPlayWords } from '../../src/app/words/translations';
import { stepsOf } from '../../src/platform/sound/tones';
import { usePacmanWords } from '../../src/scenes/pacman/words';
import { fromTheme, look } from '../../src/theme/look';
import { loadFolders, loadTheme } from '../../src/theme/packs';

/** All of a theme's folders as one. */
async function wholeTheme({ packs }) {
  const loaded = await Promise.all(Object.values(packs).map(async (load) => (await load()).default));
  const all = packs.ui ? loaded : [firstPack, ...loaded];
  const merged = (part) => Object.assign({}, ...all.map((pack) => pack[part]));
  return { pictures: merged('pictures'), sounds: merged('sounds'), rumbles: merged('rumbles') };
}

const { classic, ...others } = Object.fromEntries(
  await Promise.all(Object.entries(themes).map(async ([name, theme]) => [name, await wholeTheme(theme)])),
);
const pictureAddress = (name) => fromTheme('pictures', name);
const shapeOf = (address) => {
  const [, width, height] = address.match(/width="([\d.]+)" height="([\d.]+)"/);
  return Math.round(width / height);
};
afterEach(() => {
  look.value = { ...look.value, theme: 'classic' };
});

it('a theme replaces only pictures that exist, frame for frame', () => {
  for (const [name, address] of Object.values(others).flatMap(({ pictures }) => Object.entries(pictures))) {
    expect(shapeOf(address), name).toBe(shapeOf(classic.pictures[name]));
  }
});

it("a theme's names go into the game's own words, and not into a player's", async () => {
  await Promise.all([loadTheme('lantern'), loadFolders(['pacman']), loadLanguage('de'), loadPlayWords('tools')]);
  look.value = { ...look.value, theme: 'lantern' };
  expect(usePacmanWords.in('de').plain('pill-destroyed')).toBe('Ein Jäger hat die Beere zertreten.');
  expect(usePacmanWords.in('en').plain('mazePreview', { name: 'Pacman ghost' })).toBe('Preview of Pacman ghost');
  expect([pictureAddress('ui/star'), pictureAddress('pacman/player')]).toEqual([
    classic.pictures['ui/star'],
    others.lantern.pictures['pacman/player'],
  ]);
});

it('every rumble belongs to a sound', () => {
  expect(Object.keys(classic.sounds)).toEqual(expect.arrayContaining(Object.keys(classic.rumbles)));
});

it('a tune holds its notes, and repeats its short voices', () => {
  const voices = [{ notes: 'A4 - | . A#5' }, { notes: 'A2 .', length: 0.5 }];
  const steps = stepsOf({ stepsPerMinute: 60, voices }).map((tones) =>
    tones.map(({ from, length }) => [Math.round(from), length]),
  );
  expect(steps).toEqual([
    [
      [440, 2.6],
      [110, 0.5],
    ],
    [],
    [[110, 0.5]],
    [[932, 1.3]],
  ]);
});
