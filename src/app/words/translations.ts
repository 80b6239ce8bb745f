// English is part of the code that uses it. Any other language is fetched in two halves: the menu's words, and the rest.
import loaders from 'virtual:catalogues';
import { signal } from '@preact/signals';
import type { Language } from '../../locales/languages';
import type { Catalogue, Phrase } from '../../locales/phrases';

/** The language on the screen. It follows the setting as soon as that one's words have arrived. */
export const language = signal<Language>('en');

const wanted = { languages: new Set<Language>(), halves: new Set<'menu' | 'play'>(['menu']) };
const arrived = new Map<string, Catalogue>();

/** Every half that is wanted, in every language that is wanted, so that neither can change while the other loads. */
async function loadWanted(): Promise<void> {
  const loading = [...wanted.languages].flatMap((each) =>
    [...wanted.halves].map(async (half) => {
      const catalogues = (await loaders[each]?.[half]())?.default ?? {};
      for (const [name, phrases] of Object.entries(catalogues))
        arrived.set(`${each}/${name}`, { ...arrived.get(`${each}/${name}`), ...phrases });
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
export function loadPlayWords(): Promise<void> {
  wanted.halves.add('play');
  return loadWanted();
}

export function translationOf(each: Language, catalogue: string, key: string): Phrase | undefined {
  return arrived.get(`${each}/${catalogue}`)?.[key];
}
