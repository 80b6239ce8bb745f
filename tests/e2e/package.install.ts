// npm run test:install: installs the package outside the checkout in both ways, and uses it from there.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { REPLAYS } from './support/sample-replays';
import { expect, test } from './support/test';

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

const USE = `
  import { TrioArcadeElement } from 'trio-arcade/embed';
  import { Game } from 'trio-arcade/dice-duel';
  import { RobotFactory, RobotType } from 'trio-arcade/robot-lab';
  import { verifyReplay } from 'trio-arcade/replay';
  export function watch(): void {
    const arcade = document.createElement('trio-arcade');
    arcade.addEventListener('end', ({ detail }) => console.log(detail.timeMs.toFixed()));
    arcade.addEventListener('click', () => arcade.start({ game: 'pacman', level: 2 }));
    // @ts-expect-error
    arcade.start({ game: 'pacman', difficulty: 'brutal' });
  }
  console.log(TrioArcadeElement.name, new Game('a', 'b').players[0]?.name, new RobotFactory().create(RobotType.R2D2, 'r').getName(), String(verifyReplay('${REPLAYS.Arcade}').official));`;

/** Each turns a copy of the checkout, with nothing built, into something that npm can install. */
const SOURCES = {
  'npm pack'(copy) {
    // With the builds and their stamps, `prepare` has nothing to do. The git URL tests that it builds.
    cpSync('dist', join(copy, 'dist'), { recursive: true });
    symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
    run(copy, 'npm', 'pack');
    return join(
      copy,
      readdirSync(copy).find((file) => file.endsWith('.tgz')),
    );
  },
  'a git URL'(copy) {
    run(copy, 'git', 'init');
    run(copy, 'git', 'add', '.');
    run(copy, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--message=All');
    return `git+${pathToFileURL(copy)}`;
  },
};

let folder: string;
let server: ReturnType<typeof spawn> | undefined;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'trio-install-'));
});
test.afterEach(() => {
  // npx does not pass the signal on, so it goes to the whole group.
  if (server) process.kill(-server.pid);
  server = undefined;
  rmSync(folder, { recursive: true });
});

for (const [name, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it serves a playable game, and its entry points have types`, async ({
    arcade,
    page,
  }) => {
    const [copy, user] = [join(folder, 'copy'), join(folder, 'user')];
    const files = run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
    for (const file of files.filter(existsSync)) cpSync(file, join(copy, file));
    mkdirSync(user);
    writeFileSync(join(user, 'package.json'), '{ "private": true }');
    run(user, 'npm', 'install', '--prefer-offline', '--no-audit', prepare(copy));
    expect(readdirSync(join(user, 'node_modules')).filter((entry) => !entry.startsWith('.'))).toEqual(['trio-arcade']);

    writeFileSync(join(user, 'use.mts'), USE);
    run(
      user,
      process.execPath,
      resolve('node_modules/typescript/bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      'use.mts',
    );
    expect(run(user, process.execPath, 'use.mjs')).toBe('TrioArcadeElement a r true\n');

    server = spawn('npx', ['--no', '--', 'trio-arcade', '--port', '0'], { cwd: user, detached: true });
    const [printed] = await once(server.stdout, 'data');
    await page.goto(String(printed).match(/http\S+/)[0]);
    await arcade.button('Play').click();
    await arcade.key('left');
    await arcade.expectStatus('playing');
  });
}
