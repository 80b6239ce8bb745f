// Finds controls by role and name in any language and theme, for the tests that run in all of them.
import { readdirSync, readFileSync } from 'node:fs';
import { LANGUAGES } from '../../../src/locales/languages';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const ICONS = readJson('assets/classic/icons.json');
const THEMED_NAMES = readJson('assets/lantern/theme.json').names.all;

/** Each phrase in every language, by `catalogue.key`. */
const phrases = new Map();
for (const language of LANGUAGES) {
  for (const file of readdirSync(`src/locales/${language}`, { recursive: true })) {
    const [, catalogue] = /([\w-]+)\.ts$/.exec(file) ?? [];
    if (!catalogue) continue;
    for (const [key, phrase] of Object.entries((await import(`../../../src/locales/${language}/${file}`)).default))
      phrases.set(`${catalogue}.${key}`, [...(phrases.get(`${catalogue}.${key}`) ?? []), phrase.other ?? phrase]);
  }
}

/** A pattern for a phrase, with anything in its holes. A name that is in no catalogue stands for itself. */
export function said(id) {
  const patterns = (phrases.get(id) ?? [id]).flatMap((phrase) => {
    const text = [...phrase].filter((character) => !ICONS[character]).join('');
    return [text, THEMED_NAMES[text] ?? text].map((form) =>
      form
        .trim()
        .replace(/[.?()+*]/g, '\\$&')
        .replace(/\{\w+\}/g, '.+'),
    );
  });
  return `(?:${patterns.join('|')})`;
}

/** Matches a name that consists of these phrases. */
export const named = (...ids) => new RegExp(`^${ids.map(said).join(' ')}$`);

/** Matches a name that begins with these phrases. */
export const beginning = (...ids) => new RegExp(`^${ids.map(said).join(' ')}`);
