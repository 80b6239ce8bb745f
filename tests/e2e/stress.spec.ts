import { SEED, sized } from '../support/stress';
import { grandTour, MODES, WATCHED } from './support/grand-tour';
import { keepDrawingBuffer, pretendGpu } from './support/stand-ins';
import { expect, test } from './support/test';
import { PLACES, Zoo } from './support/zoo';

const CHANGES = sized(35, 200);
const MONKEYS = 2;
const VISITS = PLACES.length * sized(1, 5);

test.use({ prefetches: true });

test.describe(() => {
  test.use({ hasTouch: true, contextOptions: {} });

  for (let monkey = 0; monkey < MONKEYS; monkey++)
    test(`monkey ${monkey + 1} causes no error, and finds no screen that cannot be left`, async ({ arcade }) => {
      test.setTimeout(sized(300_000, 3_600_000));
      const zoo = await Zoo.open(arcade, SEED * MONKEYS + monkey);
      for (let visit = monkey; visit < VISITS; visit += MONKEYS) {
        const [name, enter] = PLACES[visit % PLACES.length];
        await test.step(`${name}, visit ${visit}`, async () => {
          await enter(zoo);
          for (let burst = 0; burst < sized(2, 3); burst++) await zoo.letLoose(sized(45, 60));
          await zoo.leave();
        });
      }
    });
});

test(`${CHANGES} scene changes, through every mode and page, leave nothing behind @webgl`, async ({
  arcade,
  page,
  context,
}) => {
  test.setTimeout(sized(400_000, 3_600_000));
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
  await page.addInitScript(watchAudio);
  const devTools = await context.newCDPSession(page);
  await devTools.send('Performance.enable');
  await arcade.haveSettings({ music: 0 });
  await arcade.open('?mode=time-trial&seed=1');
  await expect(page.locator('.maze-picture canvas')).toHaveAttribute('width');
  await arcade.key('up');
  await arcade.holdFrames();

  async function tour(changes) {
    for (let left = changes; left > 0; ) {
      const lap = await page.evaluate(grandTour, { frames: 1, replays: WATCHED });
      expect(lap.modes).toEqual(MODES.map(({ mode }) => mode));
      left -= lap.changes;
    }
  }
  async function census() {
    // Only a running device lets go of the sounds that have been collected.
    await page.evaluate(() => window.audio.resume());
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

  await tour(1);
  // Each part that arrives adds an element for good, so all must be there before the first count.
  await page.evaluate(() => window.trioChunks.fetchAll());
  const [first, heap] = [await settled(), await heapBytes()];
  await tour(CHANGES);
  // A notice may still be up, and goes in its own time.
  const grown = async () => Object.entries(await census()).filter(([name, count]) => count > first[name]);
  await expect.poll(grown, { message: JSON.stringify(first) }).toEqual([]);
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
    for (const standIn of [pretendGpu, keepDrawingBuffer]) await page.addInitScript(standIn);
    const clock = await begin(arcade);
    const canvas = page.locator('#stage canvas');
    const litPixels = () =>
      canvas.evaluate((element) => {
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
    // The loop is asleep, and yet the maze is back.
    expect((await litPixels()) / before).toBeCloseTo(1, 1);
    await expect(clock).toHaveText('0:00.5');
    await arcade.key('confirm');
    await arcade.expectStatus('playing');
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
