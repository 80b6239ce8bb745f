import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const FIRST_RELEASE = '4bec536';

/** The folder of a built site. `against` is such a folder, or a commit, which is built once with its own packages. */
export function otherBuild(against: string): string {
  if (existsSync(join(against, 'index.html'))) return against;
  const git = (...args: string[]): Buffer => execFileSync('git', args, { maxBuffer: 2 ** 30 });
  const commit = git('rev-parse', '--verify', `${against}^{commit}`).toString().trim();
  const cwd = join(tmpdir(), `trio-bench-${commit}`);
  const site = join(cwd, 'dist/web');
  if (existsSync(join(site, 'index.html'))) return site;
  console.log(`Building ${against} in ${cwd}`);
  mkdirSync(cwd, { recursive: true });
  execFileSync('tar', ['-x'], { cwd, input: git('archive', commit) });
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd });
  execFileSync('npx', ['vite', 'build', '--logLevel', 'error'], { cwd });
  return site;
}
