import { defineConfig } from 'vitest/config';
import { content } from './build/content.ts';
import { phaserAlias } from './build/slim-phaser.ts';

/** The rules keep no state between tests, so their files can share a process, which saves importing them again. */
const RULES = 'tests/{domain,released,stress}/**/*.test.ts';

export default defineConfig({
  plugins: [content('levels/pacman')],
  resolve: { alias: phaserAlias },
  test: {
    projects: [
      { extends: true, test: { name: 'rules', include: [RULES], isolate: false } },
      { extends: true, test: { name: 'app', include: ['tests/**/*.test.{ts,tsx}'], exclude: [RULES] } },
    ],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 120_000,
    // By default one core is left free, which is half of a two-core machine.
    maxWorkers: '100%',
    // The cap under which the parsers are fuzzed.
    execArgv: ['--max-old-space-size=512'],
  },
});
