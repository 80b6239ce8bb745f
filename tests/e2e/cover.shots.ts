// Draws the cover images that portals ask for, from each theme's own art: `npm run screenshots -- --grep cover`.
import { existsSync, readFileSync } from 'node:fs';
import { test } from './support/test';

// biome-ignore format: the picture, its centre and size in percent of the width, and tilt
const CAST = [
  ['dice-duel/fox', 13, 39, 27, -5], ['dice-duel/die', 27, 48.5, 8, -18], ['robot-lab/c3po', 92, 36, 21, 6], ['robot-lab/r2d2', 80, 42, 25, 3],
  ['pacman/dumb-ghost', 29, 28, 12, -8], ['pacman/smart-ghost', 36.5, 39, 17, -6], ['pacman/green-pill', 68, 28, 11, 12], ['pacman/player', 55, 38, 28, -14],
];

for (const theme of ['classic', 'lantern']) {
  test(`cover-${theme}`, async ({ arcade, page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await arcade.open(`?theme=${theme}`);
    const cast = CAST.map(([picture, ...pose]) => {
      const file = [theme, 'classic'].map((folder) => `assets/${folder}/${picture}.svg`).find(existsSync);
      return [`data:image/svg+xml;base64,${readFileSync(file, 'base64')}`, ...pose];
    });
    await page.evaluate((figures) => {
      const logo = document.querySelector('.logo');
      logo.style.cssText =
        'position: absolute; top: 5vw; left: 50%; translate: -50%; font-size: 11vw; filter: drop-shadow(0 .6vw .8vw #000)';
      const pictures = figures.map(([src, x, y, size, tilt]) => {
        const style = `position: absolute; left: ${x}vw; top: ${y}vw; width: ${size}vw; translate: -50% -50%; rotate: ${tilt}deg; filter: drop-shadow(0 .8vw 1vw #000)`;
        return Object.assign(new Image(), { src, className: 'picture', style });
      });
      document.querySelector('#screen').replaceChildren(logo, ...pictures);
      return Promise.all(pictures.map((picture) => picture.decode()));
    }, cast);
    await page.screenshot({ path: `docs/images/cover-${theme}.jpg`, quality: 85 });
  });
}
