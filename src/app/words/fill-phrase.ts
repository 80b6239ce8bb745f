import type { Language } from '../../locales/languages';
import type { Catalogue, Phrase, Say } from '../../locales/phrases';

const formats = new Map<Language, { plurals: Intl.PluralRules; numbers: Intl.NumberFormat }>();

/** Making these takes far longer than using them. */
function formatsOf(language: Language): { plurals: Intl.PluralRules; numbers: Intl.NumberFormat } {
  const made = formats.get(language) ?? {
    plurals: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(language, { useGrouping: 'min2' }),
  };
  formats.set(language, made);
  return made;
}

/** A phrase in pieces. Its own text goes through `decorate`, and the values do not, since they may be a player's text. */
export function fillPhrase<Piece>(
  phrase: Phrase,
  language: Language,
  values: Readonly<Record<string, Piece | number>>,
  decorate: (text: string) => Piece,
): (Piece | string | undefined)[] {
  const text =
    typeof phrase === 'string'
      ? phrase
      : (phrase[formatsOf(language).plurals.select(Number(values.count))] ?? phrase.other);
  // Splitting on a group puts the holes' names at the odd places.
  return text.split(/\{(\w+)\}/).map((part, index) => {
    if (index % 2 === 0) return decorate(part);
    const value = values[part];
    return typeof value === 'number' ? formatsOf(language).numbers.format(value) : value;
  });
}

/** For the command line, which has neither icons nor themes. */
export function plainWords<English extends Catalogue>(
  catalogue: Readonly<Record<keyof English, Phrase>>,
  language: Language,
): Say<English> {
  return (key, ...[values = {}]) => fillPhrase<string>(catalogue[key], language, values, (text) => text).join('');
}
