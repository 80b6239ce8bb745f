import { Random } from '../../src/domain/core/random';
import { SEED, sized } from '../support/stress';
import { openInFrame, post } from './support/hosts';
import { rampage } from './support/monkey';
import { beginning, named } from './support/names';
import { pretendGpu } from './support/stand-ins';
import { expect, test } from './support/test';
import { REPLAYS } from './support/tours';

const STARTS = [
  { game: 'pacman', mode: 'journey', level: 18 },
  { game: 'pacman', mode: 'rush' },
  { game: 'pacman', mode: 'time-trial' },
  { game: 'pacman', mode: 'arcade' },
  { game: 'pacman', mode: 'practice' },
  { game: 'dice-duel', mode: 'quest' },
  { game: 'dice-duel', mode: 'classic' },
  { game: 'dice-duel', mode: 'press' },
  { game: 'robot-lab', mode: 'puzzles' },
  { game: 'robot-lab', mode: 'endless' },
  { game: 'robot-lab', mode: 'bench' },
];

test.use({ prefetches: true });

test.describe(() => {
  test.use({ hasTouch: true, contextOptions: {} });

  test('a monkey causes no error, and finds no screen that cannot be left', async ({ arcade, page, context }) => {
    test.setTimeout(sized(300_000, 3_600_000));
    const random = new Random(SEED, 'monkey');
    const screen = await context.newCDPSession(page);
    const send = (message) => post(page, { trio: 1, ...message });
    const point = () => [{ x: 20 + 300 * random.fraction(), y: 40 + 300 * random.fraction() }];
    const pastes = [...Object.values(REPLAYS), 'XXXXX\nX*.GX\nXXXXX', '111\n192\n111', 'rubbish'];
    const seen = new Set();
    await openInFrame(arcade, `?seed=${SEED}`, 'allow="clipboard-write"');
    // Or a swipe would lead back through the page's history.
    await page.addStyleTag({ content: 'html { overscroll-behavior: none }' });
    await send({ type: 'connect' });
    await arcade.holdFrames();

    // After the modes come the editor and the menu.
    const places = STARTS.length + 2;
    for (let round = 0; round < sized(places, 150); round++) {
      if (STARTS[round % places]) await send({ type: 'start', ...STARTS[round % places] });
      else if (round % places === STARTS.length)
        await arcade.button(named('maze-library.editor')).dispatchEvent('click');
      for (let burst = 0; burst < 3; burst++) {
        for (const scene of await arcade.view.evaluate(rampage, [SEED * 1e6 + round * 10 + burst, 60, pastes]))
          seen.add(scene);
        for (const type of ['touchStart', 'touchMove', 'touchEnd'])
          await screen.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : point() });
        await send(
          random.pick([
            { type: 'pause' },
            { type: 'resume' },
            { type: 'resume' },
            { type: 'mute', muted: false },
            { type: 'start' },
          ]),
        );
        await page.locator('iframe').evaluate((frame, size) => Object.assign(frame, size), {
          width: random.pick([60, 360, 640, 800]),
          height: random.pick([50, 360, 480]),
        });
      }

      // The way out from anywhere: let go of everything, hold Esc for the usual keys, and quit.
      await arcade.view.evaluate(() => window.fakePads.fill(null) && window.focus());
      await arcade.expectFocus();
      await arcade.pressAll('back back');
      await page.keyboard.down('Escape');
      await arcade.passFrames(17, 5);
      await page.keyboard.up('Escape');
      await arcade.pressAll('quit y');
      await arcade.expectScene('goodbye');
      await arcade.pressAll('back back confirm');
      await arcade.expectScene('menu');
      await arcade.radio(beginning('Pacman')).dispatchEvent('click');
    }
    expect([...seen]).toEqual(expect.arrayContaining(['menu', 'pacman', 'dice-duel', 'robot-lab', 'editor']));
  });
});

test('200 scene changes leave nothing behind @webgl', async ({ arcade, page, context }) => {
  test.slow();
  await page.setViewportSize({ width: 400, height: 240 });
  await page.addInitScript(pretendGpu);
  await page.addInitScript(() => {
    window.textures = 0;
    for (const [name, change] of [
      ['createTexture', 1],
      ['deleteTexture', -1],
    ]) {
      const real = WebGLRenderingContext.prototype[name];
      WebGLRenderingContext.prototype[name] = function (...args) {
        window.textures += change;
        return real.apply(this, args);
      };
    }
  });
  const devTools = await context.newCDPSession(page);
  await devTools.send('Performance.enable');
  await arcade.haveSettings({ music: 0 });
  await arcade.open('?mode=time-trial');
  await expect(page.locator('.maze-picture canvas')).toHaveAttribute('width');
  await arcade.key('up');
  await arcade.holdFrames();

  /** Each lap is eight changes: into each game and the editor, and back. */
  const laps = (count) =>
    page.evaluate(async (left) => {
      const act = async (step) => {
        step();
        await window.frameControl.pass(1, 60);
      };
      // In the page, since 200 changes through the test runner would take minutes.
      const find = (name) =>
        [...document.querySelectorAll('button:not([inert] *)')].find((button) =>
          (button.ariaLabel ?? button.textContent).trim().startsWith(name),
        );
      const click = (name) => act(() => find(name).click());
      const key = (code) =>
        act(() => ['keydown', 'keyup'].map((type) => dispatchEvent(new KeyboardEvent(type, { code, key: code }))));
      for (let lap = 0; lap < left; lap++) {
        for (const game of ['RobotLab', 'DiceDuel', 'Pacman']) {
          await click(game);
          await click(find('Play') ? 'Play' : 'New round');
          if (find('Give up')) await click('Give up');
          for (const code of ['Enter', 'ArrowLeft', 'KeyP']) await key(code);
          await click('Menu');
        }
        await click('More');
        await act(() => undefined);
        await click('Maze editor');
        await click('Menu');
      }
    }, count);
  async function census() {
    await devTools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devTools.send('Performance.getMetrics');
    const {
      JSEventListeners: listeners,
      Nodes: nodes,
      AudioHandlers: audio,
    } = Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    return { listeners, nodes, audio, textures: await page.evaluate(() => window.textures) };
  }
  /** Without compiled code and the browser's own caches, which grow for a long time as they warm up. */
  async function heapBytes() {
    let text = '';
    const collect = ({ chunk }) => {
      text += chunk;
    };
    devTools.on('HeapProfiler.addHeapSnapshotChunk', collect);
    await devTools.send('HeapProfiler.takeHeapSnapshot');
    devTools.off('HeapProfiler.addHeapSnapshotChunk', collect);
    const {
      snapshot: { meta },
      nodes,
    } = JSON.parse(text);
    let bytes = 0;
    for (let at = 0; at < nodes.length; at += meta.node_fields.length) {
      if (!/code|native/.test(meta.node_types[0][nodes[at]]))
        bytes += nodes[at + meta.node_fields.indexOf('self_size')];
    }
    return bytes;
  }
  /** Sounds ring out, and are collected, in their own time. */
  async function settled() {
    let last = {};
    await expect
      .poll(
        async () => {
          const before = last;
          last = await census();
          return last.audio === before.audio && last.audio < 20;
        },
        { intervals: [500] },
      )
      .toBe(true);
    return last;
  }

  await laps(4);
  // Each part that arrives adds an element for good, so all must be there before the first count.
  await page.evaluate(() => window.trioChunks.fetchAll());
  const [first, heap] = [await settled(), await heapBytes()];
  await laps(25);
  expect(await settled()).toEqual(first);
  expect((await heapBytes()) / heap).toBeLessThan(1.03);
});

function watchAudio() {
  window.tones = 0;
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
  OscillatorNode.prototype.start = new Proxy(OscillatorNode.prototype.start, {
    apply: (start, tone, args) => ++window.tones && start.apply(tone, args),
  });
}

test.describe('a round goes on with no jump after', () => {
  async function begin(arcade) {
    await arcade.open('?game=pacman&difficulty=easy&seed=1');
    await arcade.holdFrames();
    await arcade.key('left');
    await arcade.passFrames(29);
    return arcade.page.getByRole('timer');
  }

  test('a lost WebGL context @webgl', async ({ arcade, page }) => {
    await page.addInitScript(pretendGpu);
    const clock = await begin(arcade);
    const canvas = page.locator('#stage canvas');
    const litPixels = () =>
      canvas.evaluate(async (element) => {
        await window.frameControl.pass(1, 1e6);
        const copy = new OffscreenCanvas(96, 54).getContext('2d');
        copy.drawImage(element, 0, 0, 96, 54);
        return copy.getImageData(0, 0, 96, 54).data.filter((value, index) => index % 4 === 3 && value > 0).length;
      });
    const before = await litPixels();
    await canvas.evaluate((element) => {
      window.loser = element.getContext('webgl').getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await arcade.expectStatus('paused');
    await arcade.passFrames(30, 10);
    await canvas.evaluate(
      (element) =>
        new Promise((resolve) => [
          element.addEventListener('webglcontextrestored', resolve),
          window.loser.restoreContext(),
        ]),
    );
    await expect(clock).toHaveText('0:00.5');
    await arcade.key('confirm');
    await arcade.expectStatus('playing');
    expect((await litPixels()) / before).toBeCloseTo(1, 1);
  });

  test('a stall of five seconds', async ({ arcade }) => {
    const clock = await begin(arcade);
    await arcade.passFrames(1, 1 / 5);
    await expect(clock).toHaveText('0:00.6');
  });

  test('a suspended audio context, which the next press wakes', async ({ arcade, page }) => {
    await page.addInitScript(watchAudio);
    const clock = await begin(arcade);
    await page.waitForFunction(() => window.audio.state === 'running', undefined, { polling: 50 });
    await page.evaluate(() => window.audio.suspend());
    await arcade.passFrames(60);
    await expect(clock).toHaveText('0:01.5');
    await arcade.key('up');
    await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
  });
});

test('a press takes effect on the next tick', async ({ arcade, page }) => {
  await arcade.open('?game=pacman&difficulty=hard&level=10', 'extra');
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFrames(1);
  await arcade.key('right');
  await arcade.passFrames(3);
  // One more tick to the left would have reached the first dot.
  const dots = page.getByText(/^\d \/ 4$/);
  await expect(dots).toHaveText('0 / 4');
  // The dot on the right is now eaten on the 17th tick after the turn, neither sooner nor later.
  await arcade.passFrames(12);
  await expect(dots).toHaveText('0 / 4');
  await arcade.passFrames(1);
  await expect(dots).toHaveText('1 / 4');
});

test('a round from an address opens the audio device before the first move, and is silent until then', async ({
  arcade,
  page,
}) => {
  await page.addInitScript(watchAudio);
  await arcade.open('?game=dice-duel');
  await page.waitForFunction(() => window.audio);
  await page.evaluate(() => window.audio.resume());
  await arcade.holdFrames();
  await arcade.passFrames(10);
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await arcade.key('left');
  await arcade.passFrames(10);
  expect(await page.evaluate(() => window.tones)).toBeGreaterThan(0);
});
