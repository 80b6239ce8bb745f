import themes, { firstPack } from 'virtual:themes';
import { signal } from '@preact/signals';
import type { ThemePack } from './theme';

export const THEMES = Object.keys(themes);
export const DEFAULT_THEME = THEMES[0] ?? '';

/** The packs that have arrived, by theme. */
export const packs = signal<Readonly<Record<string, readonly ThemePack[]>>>({ [DEFAULT_THEME]: [firstPack] });

const wanted = { themes: new Set([DEFAULT_THEME]), folders: new Set(['ui']) };

/** Every folder that is wanted, of every theme that is wanted. They show together, so no picture comes in the wrong theme first. */
async function loadWanted(): Promise<void> {
  const loading = [...wanted.themes].flatMap((theme) =>
    [...wanted.folders].map(async (folder) => ({ theme, pack: (await themes[theme]?.packs[folder]?.())?.default })),
  );
  const arrived = await Promise.all(loading);
  let next = packs.peek();
  for (const { theme, pack } of arrived)
    if (pack && !next[theme]?.includes(pack)) next = { ...next, [theme]: [...(next[theme] ?? []), pack] };
  packs.value = next;
}

export function loadFolders(folders: readonly string[]): Promise<void> {
  for (const folder of folders) wanted.folders.add(folder);
  return loadWanted();
}

/** Call it before switching to a theme. From then on, a folder is loaded in that theme too. */
export async function loadTheme(theme: string): Promise<void> {
  const isNew = !wanted.themes.has(theme);
  wanted.themes.add(theme);
  await loadWanted().catch((error: unknown) => {
    // Forget the theme, or loading any later folder would fail along with it.
    if (isNew) wanted.themes.delete(theme);
    throw error;
  });
}

/** A save may name a theme that this edition does not have. */
export function knownTheme(name: string): string {
  return THEMES.includes(name) ? name : DEFAULT_THEME;
}

export function themeTitle(theme: string, language: string): string {
  return themes[theme]?.title[language] ?? theme;
}
