import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect } from '@playwright/test';
import { LEVEL } from './sites';

export const SPRINT = `?level=${LEVEL.sprint}&difficulty=hard`;

export const siteUrl = (path) => `${process.env.SITES_URL}${path}`;

/** A page's code blocks in one language, so that what the manual shows is what is tested. */
export function fromTheDocs(page, language) {
  const blocks = readFileSync(`docs/${page}.md`, 'utf8').matchAll(new RegExp(`\`\`\`${language}\n(.*?)\n\`\`\``, 'gs'));
  return [...blocks].map(([, code]) => code);
}

/** Opens a long page on another site than the game's: `localhost` against 127.0.0.1. */
export async function openHost(page, body) {
  const folder = mkdtempSync(join(process.env.SITES_FOLDER, 'host-'));
  const head = '<!doctype html><title>A portal</title><link rel="icon" href="data:,">';
  const listen = "<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>";
  writeFileSync(join(folder, 'index.html'), `${head}${listen}<body style="height: 5000px"><input>${body}`);
  await page.goto(siteUrl(`${basename(folder)}/`).replace('127.0.0.1', 'localhost'));
}

/** Points the arcade at one of the page's frames. */
export async function enterFrame(arcade, index = 0) {
  arcade.view = await (await arcade.page.locator('iframe').nth(index).elementHandle()).contentFrame();
  await expect(arcade.html).toHaveAttribute('data-scene');
}

export async function openInFrame(arcade, query, attributes = '') {
  await openHost(
    arcade.page,
    `<iframe src="${siteUrl(`extra/${query}`)}" width="800" height="450" ${attributes}></iframe>`,
  );
  await enterFrame(arcade);
}

export function post(page, data) {
  return page.evaluate((message) => window.frames[0].postMessage(message, '*'), data);
}

/** From a menu on the sprint maze: wins it, rolls in a duel, and solves a puzzle. */
export async function playEveryGame(arcade) {
  const nextGame = async (name, scene) => {
    await arcade.radio(name).click();
    await arcade.button('Play').click();
    await arcade.expectScene(scene);
  };
  await arcade.button('Play').click();
  await arcade.expectFocus();
  await arcade.key('right');
  await arcade.expectStatus('won');
  await arcade.pressAll('back back');
  await nextGame('DiceDuel', 'dice-duel');
  await arcade.pressAll('confirm confirm confirm');
  await arcade.expectStatus('playing');
  await arcade.key('pause');
  await arcade.button('Menu').click();
  await nextGame('RobotLab', 'robot-lab');
  await arcade.skipOpening();
  await arcade.pressAll('confirm right confirm KeyR KeyR');
  await arcade.expectStatus('won');
}

/** By the package's own command line. */
export function verifyInNode(replay) {
  const cli = join(process.env.SITES_FOLDER, 'lib/cli.js');
  return JSON.parse(
    spawnSync(process.execPath, [cli, 'replay', 'verify', '-', '--json'], { input: replay, encoding: 'utf8' }).stdout,
  );
}
