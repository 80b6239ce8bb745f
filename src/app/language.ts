export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

/** The first of the user's languages that we speak. */
export function detectLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) => LANGUAGES.filter((language) => tag.toLowerCase().startsWith(language)));
  return spoken[0] ?? 'en';
}
