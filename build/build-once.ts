import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { build, type UserConfig } from 'vite';
import { filesIn } from './files-in.ts';

/** All that a build reads. The lock file stands for node_modules. */
const INPUTS = [
  'assets',
  'build',
  'levels',
  'public',
  'src',
  'index.html',
  'LICENSE',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.exports.json',
];
const STAMPS = 'dist/stamps';

function hashOf(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const path of paths.filter(existsSync)) {
    const files = statSync(path).isDirectory() ? filesIn(path) : { '': readFileSync(path) };
    for (const [file, bytes] of Object.entries(files)) hash.update(`${path}/${file} ${bytes.length}\n`).update(bytes);
  }
  return hash.digest('hex');
}

/** Vite follows NODE_ENV, which Vitest sets to `test`. */
async function buildForProduction(config: UserConfig): Promise<void> {
  const { NODE_ENV } = process.env;
  process.env.NODE_ENV = 'production';
  try {
    await build({ ...config, configFile: false, logLevel: 'warn' });
  } finally {
    if (NODE_ENV) process.env.NODE_ENV = NODE_ENV;
  }
}

/** Builds into `folder`, unless it already holds a build of the sources as they are now. Returns the folder. */
export async function buildOnce(
  folder: string,
  configFor: (folder: string) => UserConfig,
  moreInputs: readonly string[] = [],
): Promise<string> {
  const stampFile = join(STAMPS, basename(folder));
  const inputs = hashOf([...INPUTS, ...moreInputs]);
  // The output counts too, since `vite build` replaces it and leaves no stamp.
  const stamp = (): string => `${inputs} ${hashOf([folder])}`;
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp()) return folder;
  console.error(`Building ${folder}`);
  await buildForProduction(configFor(folder));
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stampFile, stamp());
  return folder;
}
