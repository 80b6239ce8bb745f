/** Each has a folder of catalogues beside this file. Its name here is its own, for whoever cannot read the current language. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  pt: 'Português',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** The first of the user's languages that we speak. */
export function detectLanguage(preferred: readonly string[]): Language {
  const codes = preferred.map((tag) => tag.toLowerCase().replace(/[-_].*/, ''));
  const spoken = codes.flatMap((code) => LANGUAGES.filter((language) => language === code));
  return spoken[0] ?? 'en';
}
