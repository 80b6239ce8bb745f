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
  'domain/e.ts': "export * from '../locales/languages';",
  'locales/a.ts': "export * from '../domain/core/ticks';",
  'locales/en/menu/a.ts': "export * from '../../../app/app';",
  'modes/luck.ts': 'export const luck = Math.random();',
  'modes/lazy.ts': "export const view = import('../scenes/menu/menu');",
  ...Object.fromEntries(
    ['theme/look', 'platform/offline', 'engine/stage', 'ui/button', 'entities/a', 'scenes/a', 'games', 'main'].map(
      (target) => [`modes/uses-${target.split('/')[0]}.ts`, `export * from '../${target}';`],
    ),
  ),
  ...Object.fromEntries(
    ['domain', 'locales', 'app', 'theme', 'platform', 'engine', 'ui', 'entities'].map((layer) => [
      `${layer}/uses-modes.ts`,
      "export * from '../modes/all-modes';",
    ]),
  ),
};

const ALLOWED = {
  'app/fine.ts': "export * from '../domain/core/ticks';",
  'app/words.ts': "export * from '../locales/languages';",
  'locales/de/menu/fine.ts': "export * from '../../en/menu/common';",
  'modes/pacman/content.ts': "export * from '../../app/pacman/catalogue';",
  'modes/pacman/contacts.ts': "export * from '../../engine/pacman/arcade-contacts';",
  // A game's scenes have a `modes` folder of their own, which is not the layer.
  'scenes/pacman/modes/arcade/rules.ts': "export * from '../../../../modes/pacman/arcade.mode';",
  'scenes/pacman/modes/arcade/view.ts': "export * from '../../../../ui/button';",
};

it("Biome's layer rules fail on a violation in every layer", () => {
  const folder = mkdtempSync(join(tmpdir(), 'layers-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const file of ['biome.json', '.gitignore', 'build/no-math-random.grit']) cpSync(file, join(folder, file));
  for (const [file, code] of Object.entries({ ...VIOLATIONS, ...ALLOWED })) {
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

/** A content pack has a list for each game with levels, and the badges have one for each game. */
const LISTS_OF_GAMES =
  /^(games\.ts|cli.main\.ts|exports\b|domain.core.pack\.ts|app.host.read-pack\.ts|cli.pack-command\.ts|app.badges.all-badges\.ts)/;

const GAMES = readdirSync('src/entities', { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);

/** A game's own code lies in a folder with its name, and its words in a file with it. */
const gameOf = (path) =>
  GAMES.find((game) =>
    path
      .replace(/\.tsx?$/, '')
      .split(sep)
      .includes(game),
  );

function crossingsIn(file, code) {
  return [...code.matchAll(/(?:from |import |import\(\s*)'(\.[^']+)'/g)]
    .map(([, path]) => resolve(sep, dirname(file), path))
    .filter((target) => gameOf(target) !== undefined && gameOf(target) !== gameOf(file))
    .map((target) => `${file} imports ${target}`);
}

it.each(["export * from '../pacman/art';", "import '../pacman/art';", "const load = () => import('../pacman/art');"])(
  'sees the other game in %s',
  (code) => {
    expect(crossingsIn(join('scenes', 'dice-duel', 'a.ts'), code)).toHaveLength(1);
    expect(crossingsIn(join('scenes', 'pacman', 'a.ts'), code)).toEqual([]);
  },
);

it('no game is imported by another game, or by shared code', () => {
  const crossings = readdirSync('src', { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !LISTS_OF_GAMES.test(file))
    .flatMap((file) => crossingsIn(file, readFileSync(join('src', file), 'utf8')));
  expect(GAMES).toContain('pacman');
  expect(crossings).toEqual([]);
});
