import { computed, signal } from '@preact/signals';
import { DEFAULT_THEME, packs } from './packs';
import type { ThemePack } from './theme';

interface Look {
  readonly theme: string;
  readonly hasHighContrast: boolean;
  /** Gives a picture's address with the look that the player wears on it. */
  readonly dress?: (name: string, address: string) => string;
}

/** Everything that decides how pictures are drawn. Set it only after `<html>` says the same, for `token`'s sake. */
export const look = signal<Look>({ theme: DEFAULT_THEME, hasHighContrast: false });
/** Whether the player wants reduced motion. */
export const isMotionReduced = signal(false);

const themeName = computed(() => look.value.theme);
/** The theme in use comes before the default one. */
const inUse = computed(() => [themeName.value, DEFAULT_THEME].flatMap((theme) => packs.value[theme] ?? []));

/** One item of the theme in use, or else of the default one. Undefined until its folder has loaded. */
export function fromTheme<Part extends keyof ThemePack>(part: Part, name: string): ThemePack[Part][string] | undefined {
  return inUse.value.find((pack) => Object.hasOwn(pack[part], name))?.[part][name] as
    | ThemePack[Part][string]
    | undefined;
}

/** A picture's address, as the player has dressed it. */
export function pictureOf(name: string): string | undefined {
  const address = fromTheme('pictures', name);
  return address && (look.value.dress?.(name, address) ?? address);
}

/** Of the folders that have loaded. */
export function pictureNames(): string[] {
  return (packs.peek()[DEFAULT_THEME] ?? []).flatMap(({ pictures }) => Object.keys(pictures));
}

/** A text of the game's own, with the theme's names in it. Never give it a player's text. */
export function themed(text: string, language = 'all'): string {
  return Object.entries({ ...fromTheme('names', 'all'), ...fromTheme('names', language) }).reduce(
    (result, [word, own]) => (result.includes(word) ? result.replace(new RegExp(`\\b${word}\\b`, 'g'), own) : result),
    text,
  );
}

/** A value from the theme's tokens.css, so that the canvas and the HTML share one palette and one font. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
