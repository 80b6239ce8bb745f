import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';

const VIOLATIONS = {
  'domain/a.ts': "export * from '../app/app';",
  'domain/b.ts': "export * from 'phaser-src/core/Game.js';",
  'domain/c.ts': 'export const now = Date.now();',
  'domain/d.ts': 'export const luck = Math.random();',
  'app/a.ts': "export * from '../platform/offline';",
  'theme/a.ts': "export * from '../ui/button';",
  'platform/a.ts': "export * from '../ui/button';",
  'engine/a.ts': "export * from 'phaser';",
  'ui/a.ts': "export * from '../scenes/menu/menu';",
  'entities/a.ts': "export * from '../app/app';",
  'cli/a.ts': "export * from '../ui/button';",
  'embed/a.ts': "export * from 'valibot';",
  'scenes/a.ts': "export * from '../games';",
};

it("Biome's layer rules fail on a violation in every layer", () => {
  const folder = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of ['biome.json', '.gitignore', 'build/no-math-random.grit']) cpSync(file, join(folder, file));
  for (const [file, code] of Object.entries({
    ...VIOLATIONS,
    'app/fine.ts': "export * from '../domain/core/ticks';",
  })) {
    mkdirSync(dirname(join(folder, 'src', file)), { recursive: true });
    writeFileSync(join(folder, 'src', file), code);
  }
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const { stdout } = spawnSync(
    process.execPath,
    [biome, 'lint', '--reporter=github', '--max-diagnostics=none', 'src'],
    { cwd: folder, encoding: 'utf8' },
  );
  const refused = [...stdout.matchAll(/^::error .*file=.*?src\/([^,]+)/gm)].map(([, file]) => file);
  expect(refused.sort()).toEqual(Object.keys(VIOLATIONS).sort());
});

const LISTS_OF_GAMES = /^(games\.ts|cli.main\.ts|exports\b)/;

it('no game is imported by another game, or by shared code', () => {
  const games = readdirSync('src/entities', { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  const gameOf = (path) => games.find((game) => path.split(sep).includes(game));
  const crossings = readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !LISTS_OF_GAMES.test(file))
    .flatMap((file) =>
      [...readFileSync(join('src', file), 'utf8').matchAll(/(?:from|import) '(\.[^']+)'/g)]
        .map(([, path]) => resolve(sep, dirname(file), path))
        .filter((target) => gameOf(target) !== undefined && gameOf(target) !== gameOf(file))
        .map((target) => `${file} imports ${target}`),
    );
  expect(games).toContain('pacman');
  expect(crossings).toEqual([]);
});
