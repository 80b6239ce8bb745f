// npm run kit
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { BUNDLE_LISTING, GAME_IDS, GAME_LISTINGS, type GameId, type Listing } from '../build/listings.ts';
import { LANGUAGE_NAMES } from '../src/locales/languages.ts';
import { launchOptions } from '../tests/e2e/support/find-browser.ts';
import { BUNDLE_COVER, type CoverArt, GAME_COVERS } from './cover-art.ts';
import { coverPage } from './cover-page.ts';
import { SCENES } from './scenes.ts';
import { atScene } from './stage.ts';

const FOLDER = 'dist/kit';
/** CrazyGames wants the title on a cover. Poki advises against any text, and YouTube forbids logos. */
const COVERS = [
  ['crazygames-wide', 1920, 1080, 'titled'],
  ['crazygames-square', 800, 800, 'titled'],
  ['crazygames-upright', 800, 1200, 'titled'],
  ['poki-square', 1256, 1256, 'plain'],
  ['youtube-wide', 1280, 720, 'plain'],
  ['youtube-square', 1024, 1024, 'plain'],
  ['youtube-upright', 540, 756, 'plain'],
  ['itch', 630, 500, 'titled'],
] as const;

function fileFor({ slug }: Listing, name: string): string {
  const file = join(FOLDER, slug, name);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

function writeListing(listing: Listing): void {
  const sections = {
    Title: listing.title,
    Summary: listing.summary,
    Description: listing.description.join('\n\n'),
    Controls: listing.controls.join('\n'),
    Genre: listing.genre,
    Tags: listing.tags.join(', '),
    Languages: Object.values(LANGUAGE_NAMES).join(', '),
  };
  const text = Object.entries(sections).map(([heading, body]) => `${heading.toUpperCase()}\n${body}\n`);
  writeFileSync(fileFor(listing, 'listing.txt'), text.join('\n'));
}

async function drawCovers(browser: Browser, listing: Listing, art: CoverArt): Promise<void> {
  const page = await browser.newPage();
  for (const [name, width, height, kind] of COVERS) {
    await page.setViewportSize({ width, height });
    await page.setContent(coverPage(art, kind === 'titled' ? listing.title : undefined));
    await page.screenshot({ path: fileFor(listing, `cover-${name}-${width}x${height}.png`) });
  }
  await page.close();
}

/** The bundle gets the first of each game's too. */
async function takeScreenshots(browser: Browser, game: GameId): Promise<void> {
  const screen = { viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 };
  for (const [index, [name, scene]] of Object.entries(SCENES[game]).entries()) {
    const file = fileFor(GAME_LISTINGS[game], `screenshot-${index + 1}-${name}.png`);
    await atScene({ browser, screen, theme: 'lantern' }, game, scene, (arcade) => arcade.savePicture(file));
    if (index === 0) copyFileSync(file, fileFor(BUNDLE_LISTING, `screenshot-${GAME_LISTINGS[game].slug}.png`));
  }
}

rmSync(FOLDER, { recursive: true, force: true });
const browser = await chromium.launch(launchOptions('canvas'));
try {
  for (const game of [...GAME_IDS, undefined]) {
    const listing = game ? GAME_LISTINGS[game] : BUNDLE_LISTING;
    writeListing(listing);
    await drawCovers(browser, listing, game ? GAME_COVERS[game] : BUNDLE_COVER);
    if (game) await takeScreenshots(browser, game);
    console.log(join(FOLDER, listing.slug));
  }
} finally {
  await browser.close();
}
