import type { ComponentChildren } from 'preact';
import { fillPhrase } from '../app/words/fill-phrase';
import { language, translationOf } from '../app/words/translations';
import type { Language } from '../locales/languages';
import type { Catalogue, Phrase, Say, Values } from '../locales/phrases';
import { themed } from '../theme/look';
import { withIcons, withoutIcons } from './picture';

export interface Words<English extends Catalogue> {
  /** The phrase with its icons. The values go in as they are, so a player's own text is never expanded. */
  <Key extends keyof English>(key: Key, ...values: Values<English[Key], ComponentChildren>): ComponentChildren;
  /** The phrase without its icons, for labels and the canvas. */
  readonly plain: Say<English>;
}

export interface Phrasebook<English extends Catalogue> {
  /** In a component: the words in the current language. */
  (): Words<English>;
  /** The same outside a component. */
  now(): Words<English>;
  in(language: Language): Words<English>;
}

/**
 * Takes an English catalogue and its file's name, by which the translations are found. Where several catalogues are
 * spread into one, name them in the same order.
 */
export function phrasebook<const English extends Catalogue>(english: English, ...names: string[]): Phrasebook<English> {
  function wordsIn(spoken: Language): Words<English> {
    const phraseOf = (key: keyof English): Phrase =>
      names.reduce<Phrase>((found, name) => translationOf(spoken, name, String(key)) ?? found, english[key] ?? '');
    const plain: Say<English> = (key, ...[values = {}]) =>
      fillPhrase<string>(phraseOf(key), spoken, values, (text) => withoutIcons(themed(text, spoken)))
        .join('')
        .trim();
    const rich = (key: keyof English, values = {}): ComponentChildren =>
      fillPhrase<ComponentChildren>(phraseOf(key), spoken, values, (text) => withIcons(themed(text, spoken)));
    return Object.assign(rich, { plain });
  }
  const now = (): Words<English> => wordsIn(language.value);
  return Object.assign(() => now(), { now, in: wordsIn });
}
