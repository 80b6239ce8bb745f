import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Bindings, bindingsOf } from '../../../src/app/input/bindings';
import { memoryStore, testApp } from '../../support/apps';

const BINDINGS = ['keyboard', 'pad'].flatMap((device) => [0, 1].flatMap((player) => bindingsOf(device, player)));

it('leaves every job a control of its own, whatever is rebound', () => {
  const change = fc.tuple(
    fc.constantFrom(...BINDINGS),
    fc.constantFrom('KeyW', 'KeyK', 'Enter', 'Space', 'ArrowUp'),
    fc.nat(16),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const bindings = changes.reduce(
        (before, [binding, key, button]) =>
          new Bindings(before.with(binding, binding.device === 'pad' ? String(button) : key)),
        new Bindings(),
      );
      for (const binding of BINDINGS)
        expect(bindings.bindingsAt(binding.device, binding.player, bindings.sourceOf(binding))).toEqual([binding]);
    }),
  );
});

it("keeps an arrow that has lost its job for the menus, and each player's pad apart", () => {
  const { app } = testApp();
  app.preferences.set({ bindings: { 'keyboard 0 up': 'KeyI', 'pad 1 confirm': '6' } });
  const { input } = app;
  input.press({ id: 'up', ...input.controlAt('keyboard', 0, 'ArrowUp') });
  expect([input.controlAt('keyboard', 0, 'ArrowUp').actions, input.heldDirections()]).toEqual([['up'], []]);
  expect([0, 1].map((player) => input.controlAt('pad', player, '6').actions)).toEqual([[], ['confirm']]);
});

it("lets the address outrank a saved setting until the player changes it, and keeps another tab's out", () => {
  const store = memoryStore();
  const { app } = testApp(store);
  app.preferences.setForVisit({ muted: true, language: undefined });
  testApp(store).app.preferences.set({ language: 'de' });
  app.sound.toggleMute();
  expect(app.preferences.settings).toMatchObject({ muted: false, language: 'en' });
  expect(testApp(store).app.preferences.settings).toMatchObject({ muted: false, language: 'de' });
});

it('rumbles with a sound unless that is turned off', () => {
  const { app, rumbles } = testApp();
  app.sound.play('pacman/lost');
  app.preferences.set({ rumble: false });
  app.sound.play('pacman/won');
  expect(rumbles).toEqual(['pacman/lost']);
});
