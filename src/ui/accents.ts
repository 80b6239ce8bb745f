/** Each letter is followed by its forms with accents. */
const FORMS = ['aáàâãä', 'cç', 'eéèêë', 'iíìîï', 'nñ', 'oóòôõöœ', 'uúùûü']
  .flatMap((letters) => [letters, letters.toUpperCase()])
  .concat('sß');

/** For a pad's keyboard: gives the last letter its next accent, and after the last one none. */
export function withNextAccent(text: string): string {
  const last = text.slice(-1);
  const forms = FORMS.find((letters) => last !== '' && letters.includes(last));
  return forms ? text.slice(0, -1) + (forms[forms.indexOf(last) + 1] ?? forms[0]) : text;
}
