import themes from 'virtual:themes';
import { computed, signal } from '@preact/signals';
import type { Theme } from './theme';

export const THEMES = Object.keys(themes);
const [DEFAULT_THEME = ''] = THEMES;

/** Everything that decides how pictures are drawn. Set it only after `<html>` says the same, for `token`'s sake. */
export const look = signal({ theme: DEFAULT_THEME, hasHighContrast: false });
/** Each vector picture takes some milliseconds to open, so the first frame goes without, and is on the screen sooner. */
export const hasPictures = signal(true);
export const isCalm = signal(false);
const themeName = computed(() => look.value.theme);

type Part = Exclude<keyof Theme, 'names' | 'title'>;

/** One item of the theme in use, or else of the default one. */
export function fromTheme<P extends Part>(part: P, name: string): Theme[P][string] | undefined {
  const find = (theme: string): unknown => themes[theme]?.[part][name];
  return (find(themeName.value) ?? find(DEFAULT_THEME)) as Theme[P][string] | undefined;
}

export function themeTitle(theme: string, language: string): string {
  return themes[theme]?.title[language] ?? theme;
}

export function pictureAddress(name: string): string {
  const address = fromTheme('pictures', name);
  if (address === undefined) throw new Error(`The theme has no picture "${name}"`);
  return address;
}

export function pictureNames(): string[] {
  return Object.keys(themes[DEFAULT_THEME]?.pictures ?? {});
}

/** A text of the game's own, with the theme's names in it. Never give it a player's text. */
export function themed(text: string, language = 'all'): string {
  const { names } = themes[themeName.value] ?? {};
  return Object.entries({ ...names?.all, ...names?.[language] }).reduce(
    (result, [word, own]) => (result.includes(word) ? result.replace(new RegExp(`\\b${word}\\b`, 'g'), own) : result),
    text,
  );
}

/** A value from the theme's tokens.css, so that the canvas and the HTML share one palette and one font. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
