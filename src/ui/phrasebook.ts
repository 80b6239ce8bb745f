import type { ComponentChildren } from 'preact';
import type { Language } from '../app/language';
import { themed } from '../theme/look';
import { useApp } from './app-context';
import { withIcons, withoutIcons } from './picture';

type Phrases = Readonly<Record<string, string>>;

/** The names in a phrase's `{braces}`. */
type Holes<Phrase> = Phrase extends `${string}{${infer Name}}${infer Rest}` ? Name | Holes<Rest> : never;
type Values<Phrase, Value> = [Holes<Phrase>] extends [never] ? [] : [values: Readonly<Record<Holes<Phrase>, Value>>];
type SameHoles<A, B> = [Holes<A>, Holes<B>] extends [Holes<B>, Holes<A>] ? unknown : never;

export interface Words<English extends Phrases> {
  /** The phrase with its icons. The values go in as they are, so a player's own text is never expanded. */
  <Key extends keyof English>(key: Key, ...values: Values<English[Key], ComponentChildren>): ComponentChildren;
  /** The phrase without its icons, for labels and the canvas. */
  plain<Key extends keyof English>(key: Key, ...values: Values<English[Key], string | number>): string;
}

export interface Phrasebook<English extends Phrases> {
  /** In a component: the words in the current language. */
  (): Words<English>;
  in(language: Language): Words<English>;
}

/** German is typed against English, so a missing phrase or value fails the type check. */
export function phrasebook<const English extends Phrases, const German extends Record<keyof English, string>>(
  en: English,
  de: German & { readonly [Key in keyof English]: SameHoles<English[Key], German[Key]> },
): Phrasebook<English> {
  const words = { en: wordsOf<English>(en, 'en'), de: wordsOf<English>(de, 'de') };
  const useWords = (): Words<English> => words[useApp().language.value];
  return Object.assign(useWords, { in: (language: Language) => words[language] });
}

function wordsOf<English extends Phrases>(
  phrases: Readonly<Record<keyof English, string>>,
  language: Language,
): Words<English> {
  function fill<T>(
    key: keyof English,
    own: (text: string) => T,
    values: Readonly<Record<string, T>> = {},
  ): (T | undefined)[] {
    // Splitting on a group puts the holes' names at the odd places.
    return phrases[key]
      .split(/\{(\w+)\}/)
      .map((part, index) => (index % 2 === 1 ? values[part] : own(themed(part, language))));
  }
  const rich = (key: keyof English, values?: Record<string, ComponentChildren>): ComponentChildren =>
    fill<ComponentChildren>(key, withIcons, values);
  const plain = (key: keyof English, values?: Record<string, string | number>): string =>
    fill<string | number>(key, withoutIcons, values).join('').trim();
  return Object.assign(rich, { plain }) as Words<English>;
}
