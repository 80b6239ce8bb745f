import { expect } from '@playwright/test';
import { CLOCKWISE } from '../../../src/domain/core/direction';
import { findBotRun } from './bot-runs';
import { LEVEL } from './sites';

// Each tour walks through its screens and calls `visit` on every one. They serve the screenshots and the tests alike.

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
  const { seed, commands, lastTick } = findBotRun(
    2,
    'hard',
    ({ round, lastTick }) => round.status === 'won' && lastTick['ghost-eaten'] > 400,
  );
  // An upright screen shows the maze turned.
  const turns = commands.map((command) => (height > width ? CLOCKWISE[command] : command));
  const powered = lastTick['ghost-eaten'] - 14;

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
  await arcade.holdFrames(false);
  await arcade.passFrames(12);
  await visit('finale');
  await expect(page.getByRole('dialog')).toBeVisible();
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
  await arcade.expectStatus('lost');
  await expect(page.getByRole('dialog')).toBeVisible();
  await visit('lost');
}

export const TOURS = { shell, pacman };
