import { expect, it } from 'vitest';
import { previewStrike } from '../../../src/domain/dice-duel/quest/preview';
import {
  charmDamage,
  damageTo,
  healingOf,
  reviverIn,
  wouldFall,
} from '../../../src/scenes/dice-duel/modes/quest/strike-summary';
import { lacksPoisonFor } from '../../../src/scenes/dice-duel/modes/quest/tips';
import { table } from '../../domain/dice-duel/quest/tables';

const effectsOf = (...layout) => previewStrike(table(...layout)).effects;

it('counts damage and healing apart, as the table shows them', () => {
  const effects = effectsOf('sword-3 heart', 'sword-2', { foe: 'bat' });
  expect([damageTo(effects, 'foe'), healingOf(effects, 'foe'), damageTo(effects, 'hero')]).toEqual([3, 2, 2]);
});

it("shows a charm's own damage", () => {
  const effects = effectsOf('sword shield-3', 'sword', { charms: 'bramble' });
  expect([charmDamage(effects), damageTo(effects, 'foe')]).toEqual([2, 3]);
});

it.each([
  ['', 2, true, undefined],
  ['phoenix', 2, true, 'phoenix'],
  ['phoenix', 3, false, undefined],
])('warns of a fall, also where a charm would undo it (%s, %i health)', (charms, heroPoints, falls, reviver) => {
  const effects = effectsOf('blank', 'sword-2', { charms, heroPoints });
  expect([wouldFall(effects), reviverIn(effects)]).toEqual([falls, reviver]);
});

it.each([
  ['leech', 'sword', '', true],
  ['cauldron', 'sword', '', true],
  ['leech', 'venom', '', false],
  ['leech', 'sword', 'nettle', false],
  ['drum', 'sword', '', false],
])('says whether %s lacks poison beside %s %s', (charm, face, charms, lacks) => {
  expect(lacksPoisonFor(table(face, '', { charms }), charm)).toBe(lacks);
});
