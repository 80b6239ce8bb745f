import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { buildOnce } from '../../../build/build-once';
import { currentPackage, currentSite } from '../../../build/current-builds';
import { filesIn } from '../../../build/files-in';
import { GAME_IDS } from '../../../build/listings';
import { listMazeFiles } from '../../../build/maze-files';
import { siteOf } from '../../../build/one-game';
import { siteConfig } from '../../../build/site';

const room = (row) => `X  ${row}`.padEnd(62).concat('X');

export const SPRINT_MAZE = 'Sprint\n\nXXXXXXXX\nX*.....X\nXXXXXXXX\n';

/** Files put beside the shipped mazes, as a user would. Their numbers in the menu follow from their names. */
const EXTRA_MAZES = {
  'level4.txt': SPRINT_MAZE,
  'level5.txt': 'Trap\n\nXXXXXXXX\nX*   G.X\nXXXXXXXX\n',
  'level6.txt': 'Broken\n\nXXXXXX\nX*.?.X\nXXXXXX\n',
  'level7.txt': Buffer.from('\uFEFF<b>Größe ★</b>\r\n\r\nXXXXX\r\nX*..X\r\nXXXXX\r\n', 'utf16le'),
  'level8.txt': [
    'X'.repeat(63),
    ...['', '+-------+', '|*......|', '|.+---+.|', '|.|   |.|', '|.+---+.|', '|.......|', '+-------+'].map(room),
    ...Array(18).fill(room('')),
    'X'.repeat(63),
  ].join('\n'),
  'level10.txt': 'Pair\n\nXXXXXXXXX\nX..* *..X\nXXXXXXXXX\n',
  'level9.txt': ['X'.repeat(200), `X*${'.'.repeat(197)}X`, 'X'.repeat(200)].join('\n'),
};
export const LEVEL = { sprint: 4, trap: 5, broken: 6, markup: 7, margins: 8, long: 9, pair: 10 };

export const NESTED = 'games/Arcade Ü/v1.2';

const OUR_MAZES = ['level1.txt', 'level2.txt', 'level3.txt'];

/** A site with our three mazes and these, whatever else has been put in levels/pacman/. */
function siteWithMazes(name, moreMazes) {
  const mazes = `dist/tests/${name}-mazes`;
  rmSync(mazes, { recursive: true, force: true });
  for (const file of OUR_MAZES) cpSync(join('levels/pacman', file), join(mazes, file));
  for (const [file, content] of Object.entries(moreMazes)) writeFileSync(join(mazes, file), content);
  return buildOnce(`dist/tests/${name}`, (outDir) => siteConfig(mazes, outDir), [mazes]);
}

/** Serves the game as it ships, with the extra mazes, and for the portals with an SDK, all on a free port. */
export async function serveSites() {
  // Mazes that someone has added must not change what the tests see, so they cost one more build.
  const hasOnlyOurMazes = listMazeFiles('levels/pacman').length === OUR_MAZES.length;
  const builds = {
    shipped: await (hasOnlyOurMazes ? currentSite('web') : siteWithMazes('shipped', {})),
    extra: await siteWithMazes('extra', EXTRA_MAZES),
    poki: await currentSite('poki'),
    crazygames: await currentSite('crazygames'),
    youtube: await currentSite('youtube'),
    lib: await currentPackage(),
  };
  const folder = mkdtempSync(join(tmpdir(), 'trio-arcade-'));
  for (const [name, built] of Object.entries(builds)) cpSync(built, join(folder, name), { recursive: true });
  const allGames = filesIn(builds.youtube);
  for (const game of GAME_IDS) {
    mkdirSync(join(folder, `only-${game}/assets`), { recursive: true });
    for (const [file, bytes] of Object.entries(siteOf(allGames, game)))
      writeFileSync(join(folder, `only-${game}`, file), bytes);
  }
  cpSync('package.json', join(folder, 'package.json'));

  cpSync(join(folder, 'extra'), join(folder, NESTED), { recursive: true });
  // The first release's example page, which looks for the game two folders up.
  cpSync(join(folder, 'extra'), join(folder, 'dist/web'), { recursive: true });
  cpSync('tests/released/host', join(folder, 'released/host'), { recursive: true });

  // Without compression, which would take a good part of a short test's time.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  process.env.SITES_URL = `http://127.0.0.1:${server.address().port}/`;
  process.env.SITES_FOLDER = folder;
  return async () => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  };
}
