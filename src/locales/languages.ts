/** Each has a folder of catalogues beside this file. Its name here is its own, for whoever cannot read the current language. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  fr: 'Français',
  it: 'Italiano',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The first of the user's languages that we speak. */
export function detectLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) => LANGUAGES.filter((language) => tag.toLowerCase().startsWith(language)));
  return spoken[0] ?? 'en';
}
