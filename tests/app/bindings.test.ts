import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Bindings, jobsOf } from '../../src/app/bindings';
import { memoryStore, testApp } from '../support/apps';

const JOBS = ['keyboard', 'pad'].flatMap((device) => [0, 1].flatMap((player) => jobsOf(device, player)));

it('leaves every job a control of its own, whatever is rebound', () => {
  const change = fc.tuple(
    fc.constantFrom(...JOBS),
    fc.constantFrom('KeyW', 'KeyK', 'Enter', 'Space', 'ArrowUp'),
    fc.nat(16),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const bindings = changes.reduce(
        (before, [job, key, button]) => new Bindings(before.with(job, job.device === 'pad' ? String(button) : key)),
        new Bindings(),
      );
      for (const job of JOBS) expect(bindings.jobsAt(job.device, job.player, bindings.sourceOf(job))).toEqual([job]);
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
  app.toggleMute();
  expect(app.settings).toMatchObject({ muted: false, language: 'en' });
  expect(testApp(store).app.settings).toMatchObject({ muted: false, language: 'de' });
});

it('rumbles with a sound unless that is turned off', () => {
  const { app, rumbles } = testApp();
  app.sound('pacman/lost');
  app.preferences.set({ rumble: false });
  app.sound('pacman/won');
  expect(rumbles).toEqual(['pacman/lost']);
});
