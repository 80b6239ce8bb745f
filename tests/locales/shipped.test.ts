// A translation is shipped without its keys, so each phrase must be found again by its place.
import { expect, it } from 'vitest';
import { loadLanguage, loadPlayWords, translationOf } from '../../src/app/words/translations';
import { LANGUAGES } from '../../src/locales/languages';

const FILES = import.meta.glob('../../src/locales/*/*/*.ts', { eager: true, import: 'default' });

it.each(LANGUAGES.filter((language) => language !== 'en'))(
  'every phrase arrives under its key in %s',
  async (language) => {
    await Promise.all([loadLanguage(language), loadPlayWords('tools')]);
    const own = Object.entries(FILES).filter(([path]) => path.includes(`/${language}/`));
    expect(own).not.toEqual([]);
    for (const [path, phrases] of own) {
      const [, name] = /([\w-]+)\.ts$/.exec(path);
      const found = Object.keys(phrases).map((key) => [key, translationOf(language, name, key)]);
      expect(Object.fromEntries(found), path).toEqual(phrases);
      expect(translationOf(language, name, 'no such key')).toBeUndefined();
    }
  },
);
