// English is part of the code that uses it. Any other language is fetched in groups: the menu's words, the games', and those of the tools and pages.
import loaders from 'virtual:catalogues';
import { signal } from '@preact/signals';
import type { Language } from '../../locales/languages';
import type { Phrase } from '../../locales/phrases';
import { placeOf } from './phrase-places';

/** The language on the screen. It follows the setting as soon as that one's words have arrived. */
export const language = signal<Language>('en');

const wanted = { languages: new Set<Language>(), groups: new Set(['menu']) };
const arrived = new Map<string, readonly Phrase[]>();

/** Every group that is wanted, in every language that is wanted, so that neither can change while the other loads. */
async function loadWanted(): Promise<void> {
  const loading = [...wanted.languages].flatMap((each) =>
    [...wanted.groups].map(async (group) => {
      const catalogues = (await loaders[each]?.[group]?.())?.default ?? {};
      for (const [path, phrases] of Object.entries(catalogues)) arrived.set(`${each}/${path}`, phrases);
    }),
  );
  await Promise.all(loading);
}

export async function loadLanguage(next: Language): Promise<void> {
  wanted.languages = new Set([language.peek(), next]);
  await loadWanted().catch((error: unknown) => {
    wanted.languages.delete(next);
    throw error;
  });
}

/** Everything beyond the menu waits for this. */
export function loadPlayWords(more?: 'tools'): Promise<void> {
  wanted.groups.add('play');
  if (more) wanted.groups.add(more);
  return loadWanted();
}

export function translationOf(each: Language, catalogue: string, key: string): Phrase | undefined {
  const at = (path: string): Phrase | undefined => arrived.get(`${each}/${path}`)?.[placeOf(path, key)];
  return at(`play/${catalogue}`) ?? at(`menu/${catalogue}`);
}
