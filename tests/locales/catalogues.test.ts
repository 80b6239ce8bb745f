import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/locales/languages';

const FILES = import.meta.glob('../../src/locales/*/**/*.{ts,json}', { eager: true, import: 'default' });

/** By their path in the language's folder. */
function filesOf(language) {
  const folder = `../../src/locales/${language}/`;
  const own = Object.entries(FILES).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(own.map(([path, content]) => [path.slice(folder.length), content]));
}

/** Each phrase under `file key`. */
function phrasesOf(language) {
  const catalogues = Object.entries(filesOf(language)).filter(([file]) => file.endsWith('.ts'));
  return Object.fromEntries(
    catalogues.flatMap(([file, phrases]) => Object.entries(phrases).map(([key, phrase]) => [`${file} ${key}`, phrase])),
  );
}

const holesIn = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();
const sortedKeys = (object) => Object.keys(object).sort();
const ENGLISH = phrasesOf('en');

it('every folder of catalogues is a listed language', () => {
  const folders = readdirSync('src/locales', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual(LANGUAGES.toSorted());
});

describe.each(LANGUAGES)('%s', (language) => {
  const phrases = phrasesOf(language);

  it('has the files and the keys that English has', () => {
    expect(sortedKeys(filesOf(language))).toEqual(sortedKeys(filesOf('en')));
    expect(sortedKeys(phrases)).toEqual(sortedKeys(ENGLISH));
  });

  it('has a title for each theme that has one in English', () => {
    const titled = (each) =>
      sortedKeys(filesOf(each)['themes.json']).filter((id) => filesOf(each)['themes.json'][id].title);
    expect(titled(language)).toEqual(titled('en'));
  });

  it('has the holes that English has', () => {
    for (const [key, english] of Object.entries(ENGLISH)) {
      const phrase = phrases[key] ?? english;
      const holes = holesIn(english.other ?? english);
      expect(holesIn(phrase.other ?? phrase), key).toEqual(holes);
      // A form for particular numbers may spell its number out: "Just one dot".
      const butCount = (some) => some.filter((hole) => hole !== '{count}');
      for (const form of phrase.other ? Object.values(phrase) : [])
        expect(butCount(holesIn(form)), key).toEqual(butCount(holes));
    }
  });

  it('has a plural form for every whole number, and a count to choose it by', () => {
    const rules = new Intl.PluralRules(language);
    const needed = new Set(Array.from({ length: 1001 }, (_, count) => rules.select(count)));
    for (const [key, phrase] of Object.entries(phrases).filter(([, each]) => typeof each !== 'string')) {
      expect(Object.keys(phrase), key).toEqual(expect.arrayContaining([...needed, 'other']));
      expect(rules.resolvedOptions().pluralCategories, key).toEqual(expect.arrayContaining(Object.keys(phrase)));
      expect(typeof ENGLISH[key] !== 'string' || ENGLISH[key].includes('{count}'), key).toBe(true);
    }
  });
});

// A wrong or missing name breaks nothing in English. The words just stay untranslated.
describe('a phrasebook', () => {
  const existing = Object.keys(filesOf('en')).map((file) => basename(file, '.ts'));
  const users = readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => {
      const code = readFileSync(join('src', file), 'utf8');
      const calls = code.match(/(?<!function )\bphrasebook(<.*?>)?\([^)]*\)/g) ?? [];
      return {
        file,
        calls,
        named: calls.flatMap((call) => [...call.matchAll(/'([^']*)'/g)].map(([, name]) => name)),
        imported: [...code.matchAll(/^import \w+ from '.*\/locales\/en\/\w+\/(.+)';/gm)].map(([, name]) => name),
      };
    })
    .filter(({ calls }) => calls.length > 0);

  it('names only catalogues that exist', () => {
    expect(users.flatMap(({ named }) => named)).toContain('common');
    for (const { file, named } of users) expect(existing, file).toEqual(expect.arrayContaining(named));
  });

  it('names the catalogues that its English comes from', () => {
    for (const { file, named, imported } of users) expect(new Set(named), file).toEqual(new Set(imported));
  });
});
