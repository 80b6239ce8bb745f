import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/e2e/support/find-browser';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/e2e/support/global-setup.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 960, height: 540 },
    locale: 'en-US',
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    // Without a GPU, pixels and decoration take most of a core. The WebGL tests and the monkey have the decoration on.
    {
      name: 'canvas',
      grepInvert: /@webgl/,
      use: {
        launchOptions: launchOptions('canvas'),
        contextOptions: { reducedMotion: 'reduce' },
        deviceScaleFactor: 0.5,
      },
    },
    { name: 'webgl', grep: /@webgl/, use: { launchOptions: launchOptions('webgl') } },
    { name: 'size', testMatch: '*.size.ts', use: { launchOptions: launchOptions('canvas') } },
    { name: 'install', testMatch: '*.install.ts', timeout: 300_000, use: { launchOptions: launchOptions('canvas') } },
    { name: 'firefox', testMatch: '*.firefox.ts', timeout: 300_000 },
    // Where Chromium repaints only a part of a tile, soft edges depend on what was there before.
    {
      name: 'screenshots',
      testMatch: '*.shots.ts',
      use: { launchOptions: launchOptions('canvas', ['--disable-partial-raster']) },
    },
  ],
});
