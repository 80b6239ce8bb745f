import { build } from 'vite';
import { themeFiles } from '../../build/theme-files';
import { expect, test } from './support/test';

/** Runs in the page before the game: lets `loudness()` tell the highest sample that is going to the speakers. */
function listenIn() {
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const ear = connect.call(this, new AnalyserNode(this.context, { fftSize: 16_384 }));
      window.audioState = () => this.context.state;
      window.loudness = () => {
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      };
    }
    return connect.call(this, target);
  };
}

test('each game has music, which is silent while paused or muted, and the audio device rests meanwhile', async ({
  arcade,
  page,
}) => {
  const untilHeard = () => page.waitForFunction(() => window.loudness?.() > 0.02);
  const untilSilent = () => page.waitForFunction(() => window.loudness() < 0.0005);
  await page.addInitScript(listenIn);
  await arcade.haveSettings({ effects: 0 });
  for (const game of ['pacman', 'dice-duel', 'robot-lab']) {
    await arcade.open(`?game=${game}`);
    await arcade.key('KeyX');
    await untilHeard();
    await arcade.key(game === 'pacman' ? 'KeyM' : 'pause');
    await untilSilent();
    if (game === 'pacman') await page.waitForFunction(() => window.audioState() === 'suspended');
    await arcade.key(game === 'pacman' ? 'KeyM' : 'pause');
    await untilHeard();
  }
});

test('every sound and every tune at once, at full volume, does not clip', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [themeFiles()],
    build: { write: false, lib: { entry: 'tests/e2e/support/all-sounds.ts', name: 'allSounds', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
  const peak = await page.evaluate(() => window.allSounds.peakOfEverything());
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(0.95);
});
