// All that a host page can give the game, and that the embed element can be given by it.
import { readFileSync } from 'node:fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { configureFields } from '../../src/app/host/configure-fields';
import { linkHost } from '../../src/app/host/host-link';
import { readPack } from '../../src/app/host/read-pack';
import { isPlayable, modeOf } from '../../src/app/navigation/choice';
import { readLaunch } from '../../src/app/navigation/launch';
import { readSave } from '../../src/app/saves/save-format';
import { AWAITED_STORE } from '../../src/app/saves/saves';
import { DIFFICULTIES } from '../../src/domain/core/difficulty';
import { checkDraft } from '../../src/domain/pacman/level/level-report';
import { solves } from '../../src/domain/robot-lab/puzzle';
import { ATTRIBUTES, CONFIGURING, gameAddress } from '../../src/embed/attributes';
import { readGameMessage } from '../../src/embed/read-game-message';
import { verifyReplay } from '../../src/exports/replay';
import { GAMES } from '../../src/games';
import { LANGUAGES } from '../../src/locales/languages';
import { testApp } from '../support/apps';
import { sized } from '../support/stress';
import { NEWER_SAVE } from './full-save';
import { fuzz, LONG } from './fuzz';
import { CONFIGURATION, LEADERBOARD, PACK } from './host-samples';
import { mangledBytes, mangledJson, mangledValue } from './mangle';

const [INPUTS, FEWER] = [sized(400, 20_000), sized(40, 3000)];
const STARTS = GAMES.flatMap(({ id: game, modes }) =>
  modes.map(({ id: mode }) => ({ game, mode, difficulty: 'hard', level: 1, seed: 7 })),
);
const ROUND = { ...STARTS[0], daily: '2026-12-01' };

/** The fields of each type, in one or more forms. */
const FROM_HOST = {
  connect: [{}],
  pause: [{}],
  resume: [{}],
  continue: [{}],
  mute: [{ muted: true }],
  gamepad: [{ when: 'focused' }],
  start: [...STARTS, ROUND],
  configure: [CONFIGURATION, { ...CONFIGURATION, pack: null, hide: null, brand: null }],
  load: [{ save: JSON.stringify(NEWER_SAVE), account: 'ada' }],
  leaderboard: [LEADERBOARD],
};
const FROM_GAME = {
  ready: [{}],
  pause: [{}],
  resume: [{}],
  quit: [{}],
  break: [{}],
  start: [ROUND],
  score: [{ game: 'pacman', score: 10 }],
  end: [{ ...ROUND, outcome: 'won', score: 10, timeMs: 900, replay: 'a code' }],
  badge: [{ id: 'gulp' }],
  save: [{ save: '{}', account: 'ada' }],
  error: [{ message: 'Why' }],
};

/** Mostly the fields are mangled, and sometimes the head too. */
const messageOf = (samples) => (random) => {
  const type = random.pick(Object.keys(samples));
  const fields = random.pick(samples[type]);
  if (random.fraction() < 0.3) return Object(mangledValue({ trio: 1, type, ...fields }, random));
  const save = fields.save && type === 'load' && { save: mangledJson(NEWER_SAVE, random) };
  return { trio: 1, type, ...(save ? { ...fields, ...save } : mangledValue(fields, random)) };
};

/** A game with the real manifests, which has played a round and waits for the host's save. */
function hosted() {
  const test = testApp(AWAITED_STORE, { games: GAMES });
  const { app, host, report } = test;
  const page = { colors: undefined };
  linkHost(app, host, {
    games: GAMES,
    readColor: (text) => /^#[\da-f]{6}$/.exec(text)?.[0],
    showColors: (colors) => Object.assign(page, { colors }),
    saySaveIsLate: () => undefined,
  });
  for (const status of ['ready', 'playing', 'won']) report(status);
  const state = () => [
    app.navigation.route.value,
    app.selection.choice.value,
    app.preferences.settings,
    app.pauses.any.value,
    app.input.padsNeedFocus,
    app.hosting.wishes,
    app.saves.all,
    page.colors,
  ];
  return { ...test, state };
}

function expectOffered({ game: id, mode, difficulty, level }) {
  const offer = GAMES.find((game) => game.id === id).modes.find((each) => each.id === mode);
  expect([isPlayable(offer, level), DIFFICULTIES.includes(difficulty)]).toEqual([true, true]);
}

it('the samples have every type of message, and every field of configure', () => {
  const source = readFileSync('src/app/host/messages.ts', 'utf8');
  const typesOf = (name) => {
    const [union] = new RegExp(`type ${name} =.*?;\n(?! )`, 's').exec(source);
    return [...union.matchAll(/type: ([^;}]+)/g)].flatMap(([, names]) => names.match(/\w+/g)).sort();
  };
  expect(Object.keys(FROM_HOST).sort()).toEqual(typesOf('HostMessage'));
  expect(Object.keys(FROM_GAME).sort()).toEqual(typesOf('GameMessage'));
  expect(Object.keys(CONFIGURATION).sort()).toEqual(Object.keys(configureFields(GAMES)).sort());
});

it(`${INPUTS} mangled messages are obeyed, or answered with a cause and change nothing`, LONG, () => {
  let [game, left] = [undefined, 0];
  return fuzz(INPUTS, messageOf(FROM_HOST), async (message) => {
    // Each game gets a few, so that they meet what the earlier ones have done.
    if (left-- === 0) [game, left] = [hosted(), 20];
    const { app, host, sent, state } = game;
    const before = state();
    sent.length = 0;
    host.post(message);
    // A message waits its turn behind a pack that is being read.
    host.post({ trio: 1, type: 'last' });
    const isLast = (answer) => answer.message?.endsWith('"last".');
    await (sent.some(isLast) || vi.waitUntil(() => sent.some(isLast), { interval: 1, timeout: 60_000 }));
    const errors = sent.filter((answer) => answer.type === 'error' && !isLast(answer));
    for (const answer of sent) expect(readGameMessage({ trio: 1, ...answer })?.type).toBe(answer.type);
    for (const { save } of sent) if (save) expect(readSave(save).state).toBe('whole');
    expectOffered(app.selection.choice.value);
    if (errors.length === 0) return true;
    expect(errors).toEqual([
      { type: 'error', message: expect.stringMatching(/^(\w+: )?\w.* (must|is|has) .{1,500}\.$/s) },
    ]);
    expect(state()).toEqual(before);
    return false;
  });
});

it(`${INPUTS} mangled messages are dropped by the embed element, or have only the fields of their type`, LONG, () =>
  fuzz(INPUTS, messageOf(FROM_GAME), (message) => {
    const read = readGameMessage(message);
    if (!read) return false;
    const [sample] = FROM_GAME[read.type];
    expect(message).toMatchObject({ trio: 1, type: read.type, ...read.detail });
    for (const [name, value] of Object.entries(read.detail)) expect(value, name).toBeTypeOf(typeof sample[name]);
    return true;
  }),
);

it(`${FEWER} mangled packs give a cause, or levels that can all be played`, LONG, () =>
  fuzz(
    FEWER,
    (random) => (random.fraction() < 0.5 ? mangledJson(PACK, random) : mangledValue(PACK, random)),
    (source) => {
      const pack = readPack(source);
      if (typeof pack === 'string') {
        expect(pack).toMatch(/^pack\S* (must|is|has) .{1,300}\.$/s);
        if (source !== null) expect(verifyReplay('', { pack: source }).code).toBe('bad-pack');
        return false;
      }
      for (const { maze } of pack.mazes) expect(checkDraft(maze).maze).toBeDefined();
      for (const { puzzle } of pack.puzzles) expect(solves(puzzle, puzzle.solution)).toBe(true);
      return true;
    },
  ),
);

it(`${INPUTS} mangled addresses start something that is offered, and list what was not understood`, LONG, () => {
  const rest = {
    games: 'pacman,robot-lab',
    daily: '2026-12-01',
    lang: 'de-AT',
    theme: 'lantern',
    muted: 1,
    saves: 'host',
  };
  const anyAddress = (random) => {
    const parameters = { ...random.pick(STARTS), ...rest };
    const queryOf = (fields) =>
      `?${Object.entries(fields ?? {})
        .map(([name, value]) => `${name}=${JSON.stringify(value).replaceAll('"', '')}`)
        .join('&')}`;
    return random.fraction() < 0.5
      ? String(mangledBytes(queryOf(parameters), random))
      : queryOf(mangledValue(parameters, random));
  };
  return fuzz(INPUTS, anyAddress, (query) => {
    const launch = readLaunch(query, { games: GAMES, themes: ['lantern'], difficulty: 'easy' });
    const { game, games, choice, seed = 0, language = 'en', theme = 'lantern', daily = '2026-12-01', wrong } = launch;
    expectOffered(choice);
    expect([choice.game, modeOf(game, choice.mode).id, theme]).toEqual([game.id, choice.mode, 'lantern']);
    expect([games.length > 0, Number.isSafeInteger(seed), LANGUAGES.includes(language)]).toEqual([true, true, true]);
    expect(Date.parse(daily)).toBeLessThanOrEqual(Math.max(Date.now(), Date.parse('2026-12-01')));
    for (const said of wrong) expect(said).toMatch(/^[a-z]+=.{1,40}$/s);
    return wrong.length === 0;
  });
});

it(`${INPUTS} mangled attributes stay inside their own parameter, and never lead to a script`, LONG, () => {
  vi.stubGlobal('document', { baseURI: 'https://portal.example/page' });
  onTestFinished(() => vi.unstubAllGlobals());
  const TEXTS = [
    'pacman',
    '1',
    'false',
    'a&saves=host#maze=x',
    'quit, share',
    'Zoë <b>',
    '/games/trio/',
    'javascript:go()',
  ];
  const anyAttributes = (random) =>
    Object.fromEntries(
      ATTRIBUTES.filter(() => random.fraction() < 0.6).map((name) => {
        const text = random.pick(TEXTS);
        return [name, random.fraction() < 0.5 ? text : String(mangledBytes(text, random))];
      }),
    );
  const fields = configureFields(GAMES);
  return fuzz(INPUTS, anyAttributes, (given) => {
    const element = { getAttribute: (name) => given[name] ?? null, hasAttribute: (name) => name in given };
    for (const [name, read] of Object.entries(CONFIGURING))
      expect(fields).toHaveProperty(Object.keys(read(element.getAttribute(name))));
    const address = gameAddress(element, given.src);
    if (!address) return false;
    expect(address.protocol).toMatch(/^(https?|file):$/);
    const fromSrc = new URL(given.src, document.baseURI).searchParams;
    for (const [name, value] of address.searchParams)
      if (name !== 'muted' && !fromSrc.has(name)) expect(value, name).toBe(given[name]);
    expectOffered(readLaunch(address.search, { games: GAMES, themes: [], difficulty: 'easy' }).choice);
    return true;
  });
});
