import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

import { LAST_LEVEL } from '../../../src/app/navigation/last-level.slots';
import { readGameMessage } from '../../../src/embed/read-game-message';
import { linked } from '../../support/hosts';

const ROUND = { game: 'pacman', mode: 'time-trial', difficulty: 'normal' };

it('tells a round from its first move to its end, in messages that the element accepts', () => {
  const { app, sent, post, report } = linked();
  post('connect');
  report('ready');
  report('playing', 1);
  app.round.pause('player');
  app.round.pause('lost-focus');
  app.navigation.resume();
  report('won', 2, 450);
  report(undefined);
  expect(sent).toEqual([
    { type: 'ready' },
    { type: 'start', ...ROUND },
    { type: 'score', game: 'pacman', score: 1 },
    { type: 'pause' },
    { type: 'resume' },
    { type: 'score', game: 'pacman', score: 2 },
    { type: 'end', ...ROUND, outcome: 'won', score: 2, timeMs: 450, replay: 'the code' },
  ]);
  for (const { type, ...detail } of sent)
    expect(readGameMessage({ trio: 1, type, ...detail })).toEqual({ type, detail });
});

it('starts a round for the host without touching what the player has saved', () => {
  const { app, post } = linked();
  post('pause');
  post('start', { game: 'pacman', difficulty: 'hard', level: 3, seed: -5, later: 'field' });
  post('mute', { muted: true });
  expect(app.selection.choice.value).toEqual({ ...ROUND, difficulty: 'hard', level: 3 });
  expect([app.navigation.route.value.scene, app.seeds.next(), app.pauses.any.value, app.sound.isSilent.value]).toEqual([
    'pacman',
    -5,
    false,
    true,
  ]);
  expect([app.saves.settings, app.saves.entry(LAST_LEVEL, 'pacman').get()]).toEqual([{}, undefined]);
  app.navigation.openMenu();
  expect(app.seeds.next()).toBe(1);
});

it('closes an import dialog with start, so that no round runs behind it', () => {
  const { app, post } = linked();
  app.inbox.receive({ bytes: new Uint8Array(1) });
  post('start', { game: 'pacman' });
  expect(app.inbox.waiting.value).toBeUndefined();
});

describe("the host's pause", () => {
  it("and the player's do not end each other", () => {
    const { app, post, report, status, types } = linked();
    report('playing');
    post('pause');
    app.navigation.resume();
    expect(status()).toBe('paused');
    app.round.pause('player');
    post('resume');
    expect(status()).toBe('paused');
    expect(types()).not.toContain('resume');
  });

  it('ends with the pause that the click on its button caused', () => {
    const { app, post, report, status } = linked();
    report('playing');
    app.round.pause('lost-focus');
    post('pause');
    post('resume');
    expect(status()).toBe('playing');
  });

  it('is not needed for a resume, which then works as Continue', () => {
    const { app, post, report, status } = linked();
    report('playing');
    app.round.pause('player');
    post('resume');
    expect(status()).toBe('playing');
  });
});

it.each([
  [{ trio: 2, type: 'pause' }, 'trio must be 1, not 2.'],
  [
    { type: 'toString' },
    'type must be one of connect, pause, resume, mute, gamepad, start, configure, load, continue, leaderboard, not "toString".',
  ],
  [{ type: 'start' }, 'start: game is missing.'],
  [{ type: 'start', game: 'chess' }, 'start: game must be one of pacman, cards, not "chess".'],
  [{ type: 'start', game: 'pacman', mode: 'fancy' }, 'start: mode must be one of time-trial, not "fancy".'],
  [{ type: 'start', game: 'pacman', level: 2 }, 'start: level must be a playable level from 1 to 3, not 2.'],
  [{ type: 'start', game: 'cards', seed: 1.5 }, 'start: seed must be a whole number, not 1.5.'],
  [{ type: 'mute', muted: 'yes' }, 'mute: muted must be true or false, not "yes".'],
])('answers %j with the cause, and changes nothing', (data, message) => {
  const { host, sent, state } = linked();
  const before = state();
  host.post({ trio: 1, ...data });
  expect(sent).toEqual([{ type: 'error', message }]);
  expect(state()).toEqual(before);
});

it('never throws on a message, and changes nothing when it refuses one', () => {
  const field = (...likely) =>
    fc.oneof(fc.constantFrom(...likely), fc.anything({ withBigInt: true, withNullPrototype: true }));
  const message = fc.record(
    {
      type: field('start', 'mute'),
      game: field('pacman', 'cards'),
      mode: field('plain'),
      level: field(1, 2),
      seed: field(1),
      muted: field(true),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(message, (data) => {
      const { host, types, state } = linked();
      const before = state();
      host.post({ trio: 1, ...data });
      if (types() === 'error') expect(state()).toEqual(before);
      expect(readGameMessage({ trio: 1, ...data })).toBeUndefined();
    }),
    { numRuns: 500 },
  );
});
