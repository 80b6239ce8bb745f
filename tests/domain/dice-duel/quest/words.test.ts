import { describe, expect, it } from 'vitest';
import { plainWords } from '../../../../src/app/words/fill-phrase';
import { EDITIONS, LATEST_EDITION } from '../../../../src/domain/dice-duel/quest/content/editions';
import { ruleNumbers } from '../../../../src/domain/dice-duel/quest/rule-numbers';
import german from '../../../../src/locales/de/play/quest-content';
import english from '../../../../src/locales/en/play/quest-content';

const content = EDITIONS[LATEST_EDITION];
const { faces, charms, foes, heroes, events, acts } = content;
const IDS = {
  ...Object.fromEntries(
    Object.entries({ face: faces, charm: charms, foe: foes, hero: heroes }).map(([kind, table]) => [
      kind,
      Object.keys(table),
    ]),
  ),
  act: acts.map(({ id }) => id),
  event: Object.keys(events),
};

it('every entry has words, and all words have an entry', () => {
  const keys = Object.entries(IDS).flatMap(([kind, ids]) =>
    ids.flatMap((id) =>
      ['name', ...(kind === 'act' ? [] : ['rule']), ...(kind === 'hero' ? ['earned'] : [])].map(
        (part) => `${kind}.${id}.${part}`,
      ),
    ),
  );
  expect(Object.keys(english)).toEqual(keys);
});

describe.each([
  [
    'en',
    english,
    /\b1 (more )?(swords|shields|points|rerolls|turns)|\b([2-9]|\d\d) (more )?(sword|shield|point|reroll)\b/,
  ],
  ['de', german, /\b1 (Schwerter|Schilde|Punkte)|\b([2-9]|\d\d) (Schwert|Schild|Punkt)\b/],
])('in %s', (language, catalogue, wrongPlural) => {
  it('numbers come from the content alone, fit their nouns, and leave the line short', () => {
    const say = plainWords(catalogue, language);
    for (const [key, phrase] of Object.entries(catalogue)) {
      const [kind, id] = key.split('.');
      const numbers = kind === 'act' || kind === 'event' ? {} : ruleNumbers(content, kind, id);
      expect(phrase, key).not.toMatch(/\d/);
      for (const [, hole] of phrase.matchAll(/\{(\w+)\}/g)) expect(numbers[hole], `${key} ${hole}`).toBeGreaterThan(0);
      expect(say(key, numbers), key).not.toMatch(wrongPlural);
      expect(say(key, numbers).length, key).toBeLessThanOrEqual(72);
    }
  });
});
