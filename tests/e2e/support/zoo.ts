import { expect } from '@playwright/test';
import { Random } from '../../../src/domain/core/random';
import { NEWER_SAVE } from '../../stress/full-save';
import { CONFIGURATION, LEADERBOARD, PACK } from '../../stress/host-samples';
import { below, mangledValue } from '../../stress/mangle';
import { sized } from '../../support/stress';
import { MODES } from './grand-tour';
import { openInFrame, post } from './hosts';
import { rampage } from './monkey';
import { beginning, named } from './names';
import { REPLAYS } from './sample-replays';

const PASTES = [
  ...Object.values(REPLAYS),
  ...[...PACK.mazes, ...PACK.puzzles].map(({ code }) => code),
  JSON.stringify(NEWER_SAVE),
  ...['XXXXX\nX*.GX\nXXXXX', '111\n192\n111', '{"cards": ["fly"], "tests": []}', 'rubbish'],
];
const GAMES = ['pacman', 'dice-duel', 'robot-lab'];
const TILES = [
  ...['badges', 'records', 'how-to', 'settings', 'language'].map((page) => `common.${page}`),
  ...['maze-library.editor', 'maze-library.myMazes', 'robot-lab.make', 'robot-lab.open'],
];

/** The monkey's game: in a frame, under a host that keeps its save, gives it a pack, and now and then talks nonsense. */
export class Zoo {
  constructor(
    public arcade,
    public random,
    private screen,
  ) {}

  static async open(arcade, seed) {
    const { page } = arcade;
    const zoo = new Zoo(arcade, new Random(seed, 'monkey'), await page.context().newCDPSession(page));
    // The browser says this of a logo that has been mangled.
    arcade.forgiven = /ERR_INVALID_URL/;
    await openInFrame(arcade, `?seed=${seed}&saves=host`, 'allow="clipboard-write"');
    // Or a swipe would scroll the game away or lead back through the history, and a tap would take the keys.
    await page.addStyleTag({ content: 'html { overflow: hidden; touch-action: none } input { display: none }' });
    await zoo.send({ type: 'connect' });
    await zoo.send({ type: 'load', save: JSON.stringify({ ...NEWER_SAVE, settings: {} }) });
    await zoo.calmDown();
    await arcade.holdFrames();
    return zoo;
  }

  /** Waits until the game has dealt with the message: it answers `connect` in turn. */
  async send(message) {
    const { page } = this.arcade;
    await post(page, { trio: 1, ...message });
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('message', ({ data }) => data.type === 'ready' && resolve());
          window.frames[0].postMessage({ trio: 1, type: 'connect' }, '*');
        }),
    );
  }

  resize(width, height) {
    return this.arcade.page.locator('iframe').evaluate((frame, size) => Object.assign(frame, size), { width, height });
  }

  async calmDown() {
    await this.send({ type: 'configure', hide: null, breaks: false, pack: PACK });
    await this.resize(800, 450);
  }

  /** In whatever language the monkey has chosen. */
  async press(...names) {
    for (const name of names) {
      await this.arcade.passFrames(1);
      const buttons = this.arcade.view.getByRole('button', { name }).and(this.arcade.view.locator(':not([inert] *)'));
      await buttons.first().dispatchEvent('click');
    }
  }

  async start(request) {
    await this.send({ type: 'start', ...request });
    await this.arcade.passFrames(2);
    await this.arcade.expectScene(request.game);
  }

  async letLoose(actions) {
    const { arcade, random } = this;
    await arcade.view.evaluate(rampage, [below(2 ** 31, random), actions, PASTES]);
    const point = () => [{ x: 20 + 300 * random.fraction(), y: 40 + 300 * random.fraction() }];
    for (const type of ['touchStart', 'touchMove', 'touchEnd'])
      await this.screen.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : point() });
    const spoilt = (fields) => mangledValue(fields, random);
    await this.send(
      random.pick([
        ...['pause', 'resume', 'resume', 'continue', 'start'].map((type) => ({ type })),
        { type: 'mute', muted: false },
        { ...spoilt(CONFIGURATION), type: 'configure' },
        { ...spoilt(LEADERBOARD), type: 'leaderboard' },
        { type: 'load', save: JSON.stringify(spoilt(NEWER_SAVE)) },
      ]),
    );
    await this.resize(random.pick([60, 360, 640, 800]), random.pick([50, 360, 480]));
  }

  /** The way out from anywhere: let go of everything, hold Esc for the usual keys, and quit. */
  async leave() {
    const { arcade } = this;
    await this.calmDown();
    await arcade.view.evaluate(() => window.fakePads.fill(null) && window.focus());
    await arcade.expectFocus();
    await arcade.pressAll('back back');
    await arcade.page.keyboard.down('Escape');
    await arcade.passFrames(17, 5);
    await arcade.page.keyboard.up('Escape');
    await arcade.pressAll('quit y');
    await arcade.expectScene('goodbye');
    await arcade.pressAll('back back confirm');
    await arcade.expectScene('menu');
  }

  async choose(game) {
    await this.arcade.view.locator('.cards [role=radio]').nth(GAMES.indexOf(game)).dispatchEvent('click');
  }

  /** Begins a round, and goes on with a mangled copy of what the game has stored of it. */
  async continueSpoilt({ game, mode }) {
    const { arcade, random } = this;
    const load = (notes) => this.send({ type: 'load', save: JSON.stringify({ version: 1, notes }) });
    const rounds = async () => {
      const text = await arcade.page.evaluate(() => window.heard.findLast(({ type }) => type === 'save')?.save);
      const notes = text ? JSON.parse(text).notes : NEWER_SAVE.notes;
      return Object.entries(notes).filter(([key]) => key.startsWith('rounds/unfinished/'));
    };
    const stored = async () => (await rounds()).find(([, round]) => round?.mode === mode)?.[1];
    // Or the new round would offer to go back to an earlier one.
    await load({ 'rounds/ended': (await rounds()).map(([key]) => key.slice('rounds/unfinished/'.length)) });
    await this.start({ game, mode });
    await arcade.view.evaluate(() => window.focus());
    await arcade.expectFocus();
    await expect(async () => {
      await arcade.pressAll(game === 'pacman' ? 'left up' : 'confirm');
      await arcade.passFrames(5, 5);
      expect(await stored()).toBeDefined();
    }).toPass({ intervals: [0], timeout: 60_000 });
    await this.leave();
    const { atMs, ...round } = await stored();
    // It keeps its game and mode, so that the menu offers it.
    const { code, extra, stake, level } = round;
    const spoilt = { ...round, ...mangledValue({ code, extra: extra ?? null, stake, level }, random) };
    await load({ [`rounds/unfinished/z${atMs}`]: { ...spoilt, atMs: atMs + 1 } });
    await this.choose(game);
    await this.press(beginning('common.resume'));
  }
}

const openMap = (game, mode, name) => async (zoo) => {
  await zoo.choose(game);
  await zoo.arcade.radio(named(mode)).dispatchEvent('click');
  await zoo.press(named(name));
};

/** Where the monkey is let loose, each with the way there from the menu. */
export const PLACES = [
  ...MODES.map(({ game, mode }) => [
    mode,
    (zoo) =>
      zoo.start({
        game,
        mode,
        level: { journey: 1 + below(30, zoo.random), puzzles: 1 + below(48, zoo.random) }[mode],
      }),
  ]),
  ['a boss', (zoo) => zoo.start({ game: 'pacman', mode: 'journey', level: 6 + 6 * below(5, zoo.random) })],
  ['a daily challenge', (zoo) => zoo.start({ game: zoo.random.pick(GAMES), daily: 1 })],
  ['the daily page', (zoo) => zoo.press(beginning('common.daily'))],
  ['the pack', (zoo) => zoo.press(named('host.pack'))],
  ["Journey's map", openMap('pacman', 'pacman.journey', 'journey.map')],
  ["RobotLab's map", openMap('robot-lab', 'robot-lab.puzzles', 'robot-factory.mapShort')],
  ...TILES.map((tile) => [tile, (zoo) => zoo.press(named('common.more'), named(tile))]),
  ...Array(sized(1, 4)).fill(['a spoilt round', (zoo) => zoo.continueSpoilt(zoo.random.pick(MODES))]),
];
