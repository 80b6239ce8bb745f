// npm run pictures: makes docs/images/ anew. It needs `img2webp`, from libwebp's tools.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { GAME_IDS } from '../build/listings.ts';
import { launchOptions } from '../tests/e2e/support/find-browser.ts';
import { Camera, FRAMES_A_PICTURE } from './camera.ts';
import { CLIPS } from './clips.ts';
import { SCENES } from './scenes.ts';
import { atScene } from './stage.ts';

const FOLDER = 'docs/images';
const FRAMES = 'dist/frames';
const STILLS = {
  pacman: SCENES.pacman.journey,
  'dice-duel': SCENES['dice-duel'].reward,
  'robot-lab': SCENES['robot-lab'].robots,
};

// Fails before the filming where it is missing.
execFileSync('img2webp', ['-version'], { stdio: 'ignore' });
rmSync(FRAMES, { recursive: true, force: true });
mkdirSync(FRAMES, { recursive: true });

const camera = new Camera(FRAMES);
const browser = await chromium.launch(launchOptions('canvas', ['--disable-partial-raster']));
try {
  const stage = { browser, screen: { viewport: { width: 960, height: 540 } }, theme: 'classic' };
  const filmStage = { ...stage, screen: { ...stage.screen, deviceScaleFactor: 0.75 } };
  for (const game of GAME_IDS) {
    await atScene(stage, game, STILLS[game], (arcade) => arcade.savePicture(`${FOLDER}/${game}.jpg`));
    await atScene(filmStage, game, CLIPS[game], (arcade) => camera.film(arcade, CLIPS[game].presses));
    console.log(game);
  }
} finally {
  await browser.close();
}

const pictureMs = Math.round((FRAMES_A_PICTURE * 1000) / 60);
const options = `-loop 0 -min_size -lossy -q 42 -m 4 -d ${pictureMs}`.split(' ');
execFileSync('img2webp', [...options, ...camera.files, '-o', `${FOLDER}/play.webp`], { stdio: 'inherit' });
