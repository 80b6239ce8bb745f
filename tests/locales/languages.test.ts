import { expect, it } from 'vitest';
import { detectLanguage } from '../../src/locales/languages';

it("speaks the first of the user's languages that it knows", () => {
  expect([['sv', 'de-AT', 'en'], ['en-GB', 'de'], ['ja'], []].map(detectLanguage)).toEqual(['de', 'en', 'en', 'en']);
});

it.each([
  ['es', 'es'],
  ['es-419', 'es'],
  ['ES-mx', 'es'],
  ['pt-BR', 'pt'],
  ['pt-PT', 'pt'],
  ['fr-CA', 'fr'],
])('%s is %s, whatever its region', (tag, language) => {
  expect(detectLanguage([tag])).toBe(language);
});

it.each(['est', 'esu-US', 'fry', 'frr-DE', 'itl', 'ptu', 'enm'])('%s only begins like a language of ours', (tag) => {
  expect(detectLanguage([tag, 'de'])).toBe('de');
});
