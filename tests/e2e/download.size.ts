// npm run size. It counts what a browser really asks for, gzipped, so a new mode or part is counted with no change here.
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { filesIn } from '../../build/files-in';
import { LANGUAGES } from '../../src/locales/languages';
import { expect, test } from './support/test';

const LIMITS_KB = { menu: 90, firstFrame: 320, everything: 750 };

const site = () => filesIn(`${process.env.SITES_FOLDER}/shipped`);

function check(what, files, limit) {
  const all = site();
  const sizes = [...new Set(files)].map((file) => [file, gzipSync(all[file]).length / 1000]);
  const kB = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.log(`${kB.toFixed(1).padStart(6)} kB of ${limit}, in ${sizes.length} files: ${what}`);
  expect(kB, `${what}: ${sizes.map((pair) => pair.join(' ')).join(', ')}`).toBeLessThanOrEqual(limit);
}

/** Runs in the page. Notes the scripts and styles that had been asked for when `<html>` got this data attribute. */
function noteFirstFiles(attribute) {
  new MutationObserver((_changes, observer) => {
    if (!document.documentElement?.dataset[attribute]) return;
    observer.disconnect();
    const elements = document.querySelectorAll('script[src], link[rel=stylesheet]');
    window.firstFiles = [...elements].map((element) =>
      (element.getAttribute('src') ?? element.getAttribute('href')).slice(2),
    );
  }).observe(document, { subtree: true, attributes: true });
}

for (const query of [...LANGUAGES.map((language) => `?lang=${language}`), '?theme=lantern']) {
  test(`to a usable menu, at ${query}`, async ({ arcade, page }) => {
    await page.addInitScript(noteFirstFiles, 'scene');
    await arcade.open(query);
    check(`a usable menu, ${query}`, ['index.html', ...(await page.evaluate(() => window.firstFiles))], LIMITS_KB.menu);
  });
}

const MODES = readdirSync('src/scenes', { recursive: true }).flatMap(
  (file) => /modes.([\w-]+).manifest/.exec(file)?.[1] ?? [],
);

for (const mode of MODES) {
  // The longest way there is: in another language and theme, and with the whole menu and its backdrop first.
  test(`to the first playable frame of ${mode}`, async ({ arcade, page }) => {
    await page.addInitScript(noteFirstFiles, 'status');
    await arcade.open(`?mode=${mode}&lang=de&theme=lantern`);
    await page.locator('#stage canvas').waitFor({ state: 'attached' });
    await arcade.button('Spielen').click();
    await arcade.expectStatus('ready');
    check(
      `the first playable frame of ${mode}`,
      ['index.html', ...(await page.evaluate(() => window.firstFiles))],
      LIMITS_KB.firstFrame,
    );
  });
}

test('everything', () => check('everything', Object.keys(site()), LIMITS_KB.everything));
