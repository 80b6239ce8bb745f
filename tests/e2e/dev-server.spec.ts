import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'vite';
import { test as base, expect } from './support/test';

/** The address of what `npm run dev` serves, with a cache of its own so that it disturbs no server that is running. */
const test = base.extend({
  devUrl: async ({ context }, use) => {
    // Vite follows NODE_ENV, which the server of the built sites has set to `production`.
    const { NODE_ENV } = process.env;
    process.env.NODE_ENV = 'development';
    const cacheDir = mkdtempSync(join(tmpdir(), 'trio-dev-'));
    const server = await createServer({
      cacheDir,
      logLevel: 'warn',
      server: { host: '127.0.0.1', port: 0, watch: null },
    });
    await server.listen();
    await use(server.resolvedUrls.local[0]);
    await context.close();
    await server.close();
    rmSync(cacheDir, { recursive: true });
    process.env.NODE_ENV = NODE_ENV;
  },
});

test('the dev server runs every game, on a Phaser as slim as in a build', async ({ arcade, page, devUrl }) => {
  await page.goto(devUrl);
  for (const [name, game, keys] of [
    ['Pacman', 'pacman', 'left'],
    ['DiceDuel', 'dice-duel', 'confirm confirm confirm'],
    ['RobotLab', 'robot-lab', 'confirm'],
  ]) {
    await arcade.radio(name).click();
    await arcade.key('confirm');
    await arcade.expectScene(game);
    if (game === 'robot-lab') await arcade.skipOpening();
    await arcade.pressAll(keys);
    await arcade.expectStatus('playing');
    await arcade.key('pause');
    await arcade.button('Menu').click();
    await arcade.expectScene('menu');
  }

  const useLeftOutPart = page.evaluate(async () => {
    const { Constants, Game } = await import('/src/engine/phaser.ts');
    const game = await new Promise((postBoot) => new Game({ type: Constants.CANVAS, callbacks: { postBoot } }));
    game.textures.addDynamicTexture('unused');
  });
  await expect(useLeftOutPart).rejects.toThrow('Left out of Phaser');
});
