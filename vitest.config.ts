import { defineConfig } from 'vitest/config';
import { content } from './build/content.ts';
import { phaserAlias } from './build/slim-phaser.ts';

export default defineConfig({
  plugins: [content('levels/pacman')],
  resolve: { alias: phaserAlias },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/seed.ts'],
    testTimeout: 120_000,
    // By default one core is left free, which is half of a two-core machine.
    maxWorkers: '100%',
    // The cap under which the parsers are fuzzed.
    execArgv: ['--max-old-space-size=512'],
  },
});
