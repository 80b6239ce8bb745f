// Each tour walks through its screens and calls `visit` on every one. They serve the screenshots and the tests alike.
// For the screenshots frames are always held, so a tour lets time pass itself and never just waits for it.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { journeyFrames } from '../../../bench/bots/expert-frames';
import { CLOCKWISE } from '../../../src/domain/core/direction';
import { sized } from '../../support/stress';
import { findBotRun } from './bot-runs';
import { beginning, named, said } from './names';
import { paste } from './paste';
import { duelUntil, isOver, questUntil, solveDailyPuzzle } from './play-through';
import { REPLAYS } from './sample-replays';
import { LEVEL } from './sites';

async function shell(arcade, visit) {
  await arcade.open();
  await visit('menu');
  await arcade.button(named('common.more')).click();
  await arcade.button(named('maze-library.editor')).waitFor();
  await arcade.button(named('robot-lab.make')).waitFor();
  await visit('more');
  await arcade.button(named('common.language')).click();
  await visit('languages');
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

/** An upright screen shows the maze turned. */
function onScreen({ page }, presses) {
  const { width, height } = page.viewportSize();
  return presses.map((press) => (height > width ? CLOCKWISE[press] : press));
}

async function journey(arcade, visit) {
  const { page } = arcade;
  await arcade.open('?seed=1&mode=journey&level=2');
  await arcade.button(named('journey.map')).click();
  await visit('map');
  await arcade.button(beginning('1-1')).click();
  await arcade.expectStatus('ready');
  await visit('ready');
  await arcade.holdFrames();
  await arcade.steer(onScreen(arcade, journeyFrames(1, 'normal', 1).presses));
  await arcade.passFramesUntil(page.getByRole('dialog'));
  await visit('cleared');

  await arcade.open('?game=pacman&mode=journey&level=6&difficulty=hard&seed=1');
  await arcade.holdFrames();
  await arcade.pressAll('left up');
  await arcade.passFrames(10, 10);
  await visit('boss');
  await arcade.passFramesUntil(page.getByRole('dialog'));
  await visit('lost');

  await arcade.open('?mode=rush&seed=1');
  await visit('rush-menu');
  await arcade.key('confirm');
  await arcade.holdFrames();
  await arcade.pressAll('left up');
  await arcade.passFrames(10, 10);
  await visit('rush');

  await arcade.open('?game=pacman&mode=rush&seed=1');
  await visit('offer');
  await arcade.open();
  await visit('continue');
}

async function pacman(arcade, visit) {
  const { page } = arcade;
  const { seed, commands, gulps } = findBotRun(
    2,
    'hard',
    ({ round, gulps }) => round.status === 'won' && gulps[0] > 400,
  );
  const turns = onScreen(arcade, commands);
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
  await arcade.button(named('dice-duel.showLog')).click();
  await arcade.button(named('dice-duel.rename')).click();
  await page.keyboard.type('WWWWWWWWWW<b>★⚔W');
  await visit('name');
  await page.keyboard.press('Enter');
  await arcade.button(named('dice-duel.roll')).focus();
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
  await arcade.button(named('dice-duel.rename')).focus();
  await pad('confirm');
  await visit('name-by-pad');
  await page.keyboard.press('Escape');
  await arcade.button(named('dice-duel.coach')).click();
  await arcade.button(named('dice-duel.roll')).focus();
  await arcade.holdFrames();
  await arcade.key('confirm');
  await arcade.passFrames(30);
  await visit('choice');
  await duelUntil(arcade, () => page.locator('.banner').isVisible());
  await visit('bout');
  await showResult();
  await arcade.button(named('dice-duel.review')).click();
  await visit('review');
}

async function quest(arcade, visit) {
  const { page } = arcade;
  await arcade.open('?mode=quest&seed=4&difficulty=hard');
  await page.locator('.quest-preview').waitFor();
  await visit('menu');
  await arcade.key('confirm');
  await arcade.expectStatus('ready');
  await arcade.holdFrames();
  await arcade.pressAll('confirm confirm');
  await visit('lesson');
  await arcade.key('KeyU');
  await visit('dice');
  await arcade.key('back');
  for (const [screen, selector] of Object.entries({
    reward: '.choices.reward',
    placing: '.placing',
    road: '.choices.road',
    camp: '.choices.camp',
    boss: '.fighter-spot.boss',
    result: '.result',
  })) {
    await questUntil(arcade, () => page.locator(selector).count());
    await visit(screen);
    if (screen !== 'placing') continue;
    await arcade.button(named('quest.otherSide')).click();
    await visit('sides');
  }
}

async function robotLab(arcade, visit) {
  const { page } = arcade;
  const press = (name) => arcade.button(name).dispatchEvent('click');
  const lay = async (...cards) => {
    for (const [action, whose] of cards.map((card) => card.split(' '))) {
      const name = named(`robot-cards.${action}`, ...(whose ? [whose] : []));
      // On a small screen the cards come in pages.
      await page.locator('.palette').waitFor();
      while (!(await arcade.button(name).count())) await page.locator('.more-cards').dispatchEvent('click');
      await press(name);
    }
  };
  await arcade.open('?mode=puzzles&level=24');
  await visit('menu');
  await arcade.open('?game=robot-lab&level=1');
  await visit('first-puzzle');

  await arcade.open('?game=robot-lab&level=24&difficulty=easy');
  await arcade.holdFrames();
  await lay('think R2D2', 'speak R2D2', 'drop', 'catch robot-cards.magic', 'speak C3PO');
  await arcade.key('KeyR');
  await arcade.key('KeyR');
  await visit('failed');
  await press(named('robot-floor.deliveries'));
  await expect(page.locator('.overview')).toBeVisible();
  await visit('deliveries');
  await press(named('robot-lab.palette'));
  await visit('cards');
  await page.locator('.overview .dialog-buttons button').first().click();
  await page.locator('.overview-list > button').nth(1).click();
  for (const key of ['Comma', 'Comma']) await arcade.key(key);
  await visit('alarm');
  await press(named('robot-lab.hint'));
  await arcade.passFramesUntil(page.locator('.help-line.hint'));
  await visit('hint');
  await press(named('robot-lab.map'));
  await visit('map');

  await arcade.open('?game=robot-lab&level=10');
  await arcade.holdFrames();
  await lay('power R2D2', 'stash', 'think R2D2');
  await arcade.passFrames(45);
  await visit('sorting');
  await lay('speak R2D2', 'fetch', 'flip');
  await press(named('4:', 'robot-cards.speak', 'R2D2'));
  await arcade.passFrames(1);
  await visit('picked');
  await arcade.key('KeyR');
  await arcade.key('KeyR');
  await arcade.passFrames(15, 10);
  await visit('solved');

  await arcade.open('?game=robot-lab&level=46');
  await arcade.holdFrames();
  for (const index of [4, 0, 1, 5]) await page.locator('.palette button').nth(index).dispatchEvent('click');
  await arcade.pressAll('KeyR KeyR');
  await visit('loop');

  await arcade.open('?game=robot-lab&mode=bench&seed=1');
  await arcade.holdFrames();
  await press(named('robot-bench.addMagic'));
  for (const key of ['confirm', 'right', 'confirm']) await arcade.key(key);
  await arcade.passFrames(10, 10);
  await visit('bench');
}

async function pages(arcade, visit) {
  const press = (id) => arcade.button(named(id)).click();
  const tab = (id) =>
    arcade.page
      .getByRole('dialog')
      .getByRole('radio', { name: named(id) })
      .click();
  await arcade.open();
  for (const name of ['how-to', 'records']) {
    await arcade.openTool(named(`common.${name}`));
    for (const [index, game] of ['Pacman', 'DiceDuel', 'RobotLab'].entries()) {
      await tab(game);
      const modes = await arcade.page.locator('.mode-tabs [role=radio]').all();
      for (const [place, mode] of modes.slice(0, sized(1, Infinity)).entries()) {
        await mode.click();
        await visit(`${name}-${index + 1}-${place + 1}`);
      }
    }
    await arcade.key('back');
  }
  await arcade.openTool(named('common.badges'));
  for (const [index, name] of ['Pacman', 'DiceDuel', 'RobotLab', 'badges.daily'].entries()) {
    await tab(name);
    await visit(`badges-${index + 1}`);
  }
  await arcade.key('back');

  await arcade.openTool(named('common.settings'));
  for (const name of ['general', 'display', 'controls', 'data']) {
    await tab(`settings.${name}`);
    await visit(`settings-${name}`);
  }
  for (const name of ['export', 'import']) {
    await press(`settings.${name}`);
    await visit(name);
    await arcade.key('back');
  }
  await tab('settings.controls');
  await arcade.button(new RegExp(`^${said('common.up')}, ${said('settings.keyboard')}`)).click();
  await arcade.key('KeyP');
  await visit('conflict');
}

async function editor(arcade, visit) {
  const { page } = arcade;
  const press = (id) => arcade.button(named(id)).click();
  await arcade.open('?mode=time-trial');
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
  await arcade.openTool(named('maze-library.myMazes'));
  await visit('my-mazes');
  await press('maze-library.share');
  await visit('share');
  await arcade.key('back');
  await press('maze-library.edit');
  await arcade.expectScene('editor');
  await press('maze-editor.mirror none');
  await arcade.pressAll('back left left left confirm right right confirm');
  await visit('editor');
  await press('maze-editor.resize');
  await visit('resize');
  await arcade.key('back');
  await press('maze-editor.file');
  await visit('file');
}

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
  await arcade.button(named('pacman.coop')).click();
  await arcade.button(named('common.play')).click();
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
    // Only the first one breaks into a round, and so asks first.
    if (name === 'watch-arcade') {
      await arcade.button(named('common.yes')).waitFor();
      await arcade.key('confirm');
    }
    await arcade.pressAll('Period Period Period');
    await arcade.passFrames(6, 10);
    await visit(name);
  }
}

async function factory(arcade, visit) {
  const { page } = arcade;
  const press = (...ids) => arcade.button(named(...ids)).click();
  await arcade.open('?mode=endless&seed=1');
  await visit('endless-menu');
  await arcade.openTool(named('robot-lab.make'));
  for (const card of ['flip', 'roll', 'flip', 'roll', 'drop']) await press(`robot-cards.${card}`);
  await arcade.holdFrames();
  await arcade.passFramesUntil(arcade.button(named('robot-maker.layShorter')));
  await visit('maker');
  await arcade.button(beginning('robot-maker.belt')).first().click();
  await visit('maker-belt');
  await arcade.key('back');
  await press('robot-maker.spares');
  await arcade.key('Period');
  await visit('maker-decoys');
  await arcade.key('back');
  await paste(page, '{"cards": ["fly"], "tests": []}');
  await expect(page.locator('.refusal')).toBeVisible();
  await visit('refusal');

  await arcade.open('?mode=endless&seed=1');
  await arcade.key('confirm');
  await arcade.button(named('robot-floor.playEasy')).waitFor();
  await visit('warm-up');
  await press('robot-floor.playThis');
  await arcade.button(named('robot-floor.gotIt')).waitFor();
  await visit('new-cards');

  await arcade.open('?mode=puzzles');
  await press('robot-factory.mapShort');
  await expect(page.locator('.factory-map')).toBeVisible();
  await visit('map');
  await arcade.holdFrames();
  await arcade.button(beginning('3-1')).click();
  await arcade.passFramesUntil(page.locator('.opening'));
  await arcade.passFrames(18, 10);
  await visit('opening');
}

async function daily(arcade, visit) {
  await arcade.open('?daily=1');
  await arcade.button(named('daily.calendar')).waitFor();
  await visit('today');
  await arcade.button(named('daily.calendar')).click();
  await visit('calendar');
  await arcade.open('?game=robot-lab&daily=2026-12-01');
  await solveDailyPuzzle(arcade, '2026-12-01');
  await arcade.button(named('daily.share')).waitFor();
  await visit('result');
  await arcade.button(named('daily.share')).click();
  await visit('share');
  await arcade.key('back');
  await arcade.button(named('common.daily')).click();
  await arcade.button(named('daily.calendar')).waitFor();
  await visit('past-day');
}

export const TOURS = {
  shell,
  daily,
  pages,
  editor,
  arcade: arcadeMode,
  pacman,
  journey,
  'dice-duel': diceDuel,
  quest,
  'robot-lab': robotLab,
  factory,
};
