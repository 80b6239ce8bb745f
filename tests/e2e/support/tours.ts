import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { CLOCKWISE } from '../../../src/domain/core/direction';
import { findBotRun } from './bot-runs';
import { LEVEL } from './sites';

// Each tour walks through its screens and calls `visit` on every one. They serve the screenshots and the tests alike.
// For the screenshots frames are always held, so a tour lets time pass itself and never just waits for it.

async function shell(arcade, visit) {
  await arcade.open();
  await visit('menu');
  await arcade.open('?level=3&difficulty=brutal');
  await visit('menu-notice');
  await arcade.open(`?level=${LEVEL.broken}`, 'extra');
  await visit('menu-broken-maze');
  await arcade.key('quit');
  await visit('quit');
  await arcade.key('y');
  await arcade.expectScene('goodbye');
  await visit('goodbye');
}

async function pacman(arcade, visit) {
  const { page } = arcade;
  const { width, height } = page.viewportSize();
  const { seed, commands, gulps } = findBotRun(
    2,
    'hard',
    ({ round, gulps }) => round.status === 'won' && gulps[0] > 400,
  );
  // An upright screen shows the maze turned.
  const turns = commands.map((command) => (height > width ? CLOCKWISE[command] : command));
  const powered = gulps[0] - 14;

  await arcade.open('?game=pacman&level=3');
  await visit('ready');
  await arcade.open(`?game=pacman&level=2&difficulty=hard&seed=${seed}`);
  await arcade.holdFrames();
  await arcade.steer(turns.slice(0, 320));
  await visit('green-pill');
  await arcade.steer(turns.slice(320, powered));
  await visit('powered');
  await arcade.steer(turns.slice(powered));
  await arcade.expectStatus('won');
  await arcade.passFrames(12);
  await visit('finale');
  await arcade.passFramesUntil(page.getByRole('dialog'));
  await visit('won');
  await arcade.key('confirm');
  await arcade.expectStatus('ready');
  await visit('time-to-beat');
  await arcade.key('pause');
  await visit('pause');
  await arcade.key('back');
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await visit('away');
  await arcade.key('confirm');
  await arcade.key('up');
  await arcade.passFramesUntil(page.getByRole('dialog'));
  await arcade.expectStatus('lost');
  await visit('lost');
}

/** Hurries a duel along, always striking, until `isThere`. Frames must be held. */
export async function duelUntil(arcade, isThere, press = arcade.key) {
  for (let presses = 0; !(await isThere()); presses++) {
    if (presses > 400) throw new Error('The duel never got there');
    if (await arcade.view.locator('.strike').count()) await arcade.passFrames(5, 10);
    await press('confirm');
  }
}

export const isOver = (arcade) => async () => /won|lost/.test(await arcade.html.getAttribute('data-status'));

async function diceDuel(arcade, visit) {
  const { page } = arcade;
  const showResult = async () => {
    await duelUntil(arcade, isOver(arcade));
    await arcade.passFrames(80);
    await expect(page.getByRole('dialog')).toBeVisible();
  };
  await arcade.open('?mode=press');
  await visit('menu');

  await arcade.open('?game=dice-duel&seed=8&difficulty=easy');
  await visit('ready');
  await page.locator('.rename').click();
  await page.keyboard.type('WWWWWWWWWW<b>★⚔W');
  await visit('name');
  await page.keyboard.press('Enter');
  await page.locator('.roll').focus();
  await arcade.holdFrames();
  await arcade.key('confirm');
  await arcade.passFrames(10);
  await visit('tumbling');
  await arcade.passFrames(40);
  await visit('swords');
  await showResult();
  await visit('classic-result');

  await arcade.open('?game=dice-duel&mode=press&seed=3&difficulty=hard');
  const pad = await arcade.plugPad();
  await page.locator('.rename').focus();
  await pad('confirm');
  await visit('name-by-pad');
  await page.keyboard.press('Escape');
  await page.locator('.toggle').click();
  await page.locator('.roll').focus();
  await arcade.holdFrames();
  await arcade.key('confirm');
  await arcade.passFrames(30);
  await visit('choice');
  await duelUntil(arcade, () => page.locator('.banner').isVisible());
  await visit('bout');
  await showResult();
  await visit('review');
}

async function robotLab(arcade, visit) {
  const { page } = arcade;
  const lay = async (...places) => {
    for (const place of places) await page.locator('.palette button').nth(place).dispatchEvent('click');
  };
  await arcade.open('?mode=puzzles&level=24');
  await visit('menu');
  await arcade.open('?game=robot-lab&level=1');
  await visit('first-puzzle');

  await arcade.open('?game=robot-lab&level=24&difficulty=easy');
  await arcade.holdFrames();
  await lay(0, 1, 6, 7, 2);
  await arcade.key('KeyR');
  await arcade.key('KeyR');
  await visit('failed');
  await page.locator('.test-panel [role=radio]').nth(1).dispatchEvent('click');
  for (const key of ['Comma', 'Comma']) await arcade.key(key);
  await visit('alarm');
  await page.locator('.game-tools button').first().dispatchEvent('click');
  await arcade.passFramesUntil(page.locator('.help-line.hint'));
  await visit('hint');
  await page.locator('.game-tools button').nth(2).dispatchEvent('click');
  await visit('map');

  await arcade.open('?game=robot-lab&level=10');
  await arcade.holdFrames();
  await lay(0, 3, 1);
  await arcade.passFrames(45);
  await visit('sorting');
  await lay(2, 4, 5);
  await page.locator('.program button').nth(3).dispatchEvent('click');
  await arcade.passFrames(1);
  await visit('picked');
  await arcade.key('KeyR');
  await arcade.key('KeyR');
  await arcade.passFrames(15, 10);
  await visit('solved');

  await arcade.open('?game=robot-lab&mode=bench&seed=1');
  await arcade.holdFrames();
  await page.locator('.bench-numbers .toggle').dispatchEvent('click');
  for (const key of ['confirm', 'right', 'confirm']) await arcade.key(key);
  await arcade.passFrames(10, 10);
  await visit('bench');
}

async function pages(arcade, visit) {
  const { page } = arcade;
  const open = (place) => page.locator('.menu-header .button').nth(place).click();
  const tab = (place) => page.locator('.tabs > *').nth(place).click();
  await arcade.open();
  for (const [place, name] of [
    [1, 'how-to'],
    [2, 'records'],
  ]) {
    await open(place);
    for (const game of [0, 1, 2]) {
      await tab(game);
      await visit(`${name}-${game + 1}`);
    }
    await arcade.key('back');
  }
  await open(3);
  for (const [place, name] of ['general', 'display', 'controls', 'data'].entries()) {
    await tab(place);
    await visit(`settings-${name}`);
  }
  for (const [place, name] of ['export', 'import'].entries()) {
    await page.locator('.button-row > *').nth(place).click();
    await visit(name);
    await arcade.key('back');
  }
  await tab(2);
  await page.locator('.bindings button').first().click();
  await arcade.key('KeyP');
  await visit('conflict');
}

export function paste(page, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function editor(arcade, visit) {
  const { page } = arcade;
  const click = (selector, place = 0) => page.locator(selector).nth(place).click();
  await arcade.open();
  await paste(page, 'maze1-500-cutOff');
  await visit('refusal');
  await arcade.key('back');
  await paste(
    page,
    readFileSync('levels/pacman/level1.txt', 'utf8')
      .replace(/[X|+-]/g, '1')
      .replace(/\./g, '0')
      .replace('*', '9'),
  );
  await arcade.pressAll('right');
  await visit('symbols');
  await arcade.key('back');
  await paste(page, readFileSync('levels/pacman/level2.txt', 'utf8'));
  await visit('import');
  await arcade.key('confirm');
  await visit('menu');
  await click('.maze-tools .button', 1);
  await visit('my-mazes');
  await click('.my-mazes .round', 2);
  await visit('share');
  await arcade.key('back');
  await click('.my-mazes .round');
  await arcade.expectScene('editor');
  await click('.editor-tools .button', 2);
  await arcade.pressAll('back left left left confirm right right confirm');
  await visit('editor');
  await click('.editor-tools .button', 3);
  await visit('resize');
  await arcade.key('back');
  await click('.editor-bar .round', 3);
  await visit('file');
}

export const REPLAYS = Object.fromEntries(
  JSON.parse(readFileSync('tests/fixtures/replays-v1.json', 'utf8')).map(({ name, code }) => [name, code]),
);

async function arcadeMode(arcade, visit) {
  const { page } = arcade;
  await arcade.open('?mode=arcade&seed=3&difficulty=hard');
  await visit('menu');
  await arcade.key('confirm');
  await visit('ready');
  await arcade.holdFrames();
  await arcade.key('left');
  await arcade.passFrames(25, 10);
  await visit('playing');
  for (let life = 0; life < 20 && !(await isOver(arcade)()); life++) await arcade.passFrames(40, 10);
  await arcade.passFrames(14, 10);
  await visit('result');

  await arcade.open('?mode=practice&level=2');
  await page.locator('.maze-tools .button').first().click();
  await page.locator('.play').click();
  await arcade.holdFrames();
  await arcade.pressAll('left KeyD');
  await arcade.passFrames(75, 10);
  await visit('practice');

  for (const [name, replay] of Object.entries({
    'watch-arcade': 'Arcade for two',
    'watch-trial': 'Time Trial',
    'watch-duel': 'Press',
    'watch-puzzle': 'a puzzle',
  })) {
    await paste(page, REPLAYS[replay]);
    if (await page.locator('.quit').count()) await arcade.key('confirm');
    await arcade.pressAll('Period Period Period');
    await arcade.passFrames(6, 10);
    await visit(name);
  }
}

export const TOURS = { shell, pages, editor, arcade: arcadeMode, pacman, 'dice-duel': diceDuel, 'robot-lab': robotLab };
