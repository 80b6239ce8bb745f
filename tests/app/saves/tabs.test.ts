import fc from 'fast-check';
import { expect, it } from 'vitest';
import { lineupOf } from '../../../src/app/dice-duel/lineup';
import { forgetMaze, isMazeStored, keepMaze, myMazes } from '../../../src/app/pacman/library';
import { limitedStore, memoryStore, testApp } from '../../support/apps';
import { anyDeed, perform, progressOf } from '../../support/deeds';
import { drawn } from '../../support/mazes';
import { SEED } from '../../support/stress';

const tabOn = (store) => testApp(store).app;

it('a key remapped in each of two tabs lasts', () => {
  const store = memoryStore();
  const [one, other] = [tabOn(store), tabOn(store)];
  one.preferences.rebind({ device: 'keyboard', player: 0, action: 'up' }, 'KeyI');
  other.preferences.rebind({ device: 'keyboard', player: 0, action: 'pause' }, 'KeyO');
  expect(tabOn(store).preferences.settings.bindings).toEqual({ 'keyboard 0 up': 'KeyI', 'keyboard 0 pause': 'KeyO' });
});

it('any changes in two tabs, however interleaved, last as if one tab had made them all', () => {
  const seen = (saves) => [progressOf(saves), myMazes(saves).map(({ name }) => name), saves.settings, lineupOf(saves)];
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), anyDeed), { maxLength: 30, size: 'max' }), (deeds) => {
      const [store, alone] = [memoryStore(), tabOn(memoryStore()).saves];
      const tabs = [tabOn(store).saves, tabOn(store).saves];
      for (const [tab, deed] of deeds) for (const saves of [tabs[tab], alone]) perform(saves, deed);
      expect(seen(tabOn(store).saves)).toEqual(seen(alone));
    }),
    { seed: SEED, numRuns: 100 },
  );
});

it('a maze that storage has refused is known as not stored, until there is room', () => {
  const store = limitedStore(Infinity);
  const { saves } = tabOn(store);
  const first = keepMaze(saves, drawn(1, 'One'));
  store.limit = store.items['trio-arcade'].length;
  const second = keepMaze(saves, drawn(2, 'Two'));
  expect([isMazeStored(saves, first.id), isMazeStored(saves, second.id), saves.trouble.value]).toEqual([
    true,
    false,
    'full',
  ]);
  store.limit += 10;
  forgetMaze(saves, first.id);
  expect([isMazeStored(saves, second.id), myMazes(tabOn(store).saves).map(({ name }) => name)]).toEqual([
    true,
    ['Two'],
  ]);
});
