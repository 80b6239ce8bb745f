import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type { UserConfig } from 'vite';
import { content } from './content.ts';
import { slimPhaser } from './slim-phaser.ts';

const TSC = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc');

function writeTypes(folder: string): void {
  execFileSync(process.execPath, [TSC, '--project', 'tsconfig.exports.json', '--outDir', folder], { stdio: 'inherit' });
  // Our imports have no endings, but a user whose TypeScript resolves modules as Node does needs them.
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.d.ts'),
  )) {
    const path = join(folder, file);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/(from '\.[^']+)'/g, "$1.js'"));
  }
}

/** The command line, and one entry point for each file in src/exports/. They are bundled whole, so the package depends on nothing. */
export function packageConfig(outDir: string): UserConfig {
  const entries = readdirSync('src/exports').map((file) => [basename(file, '.ts'), `src/exports/${file}`]);
  return {
    ssr: { noExternal: true },
    publicDir: false,
    build: {
      ssr: true,
      outDir,
      emptyOutDir: true,
      target: 'node20',
      license: { fileName: 'licenses.txt' },
      rolldownOptions: { input: { cli: 'src/cli/main.ts', ...Object.fromEntries(entries) } },
    },
    plugins: [
      slimPhaser(),
      content('levels/pacman'),
      {
        name: 'finish-package',
        writeBundle() {
          chmodSync(join(outDir, 'cli.js'), 0o755);
          writeTypes(join(outDir, 'types'));
        },
      },
    ],
  };
}
