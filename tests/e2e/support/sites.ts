import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { packageConfig } from '../../../build/package';
import { siteConfig } from '../../../build/site';

const room = (row) => `X  ${row}`.padEnd(62).concat('X');

/** Files put beside the shipped mazes, as a user would. Their numbers in the menu follow from their names. */
const EXTRA_MAZES = {
  'level4.txt': 'Sprint\n\nXXXXXXXX\nX*.....X\nXXXXXXXX\n',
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

/** Builds the game as it ships, with the extra mazes, and for each portal, and serves them all on a free port. */
export async function serveSites() {
  const folder = mkdtempSync(join(tmpdir(), 'trio-arcade-'));
  const mazes = join(folder, 'mazes');
  cpSync('levels/pacman', mazes, { recursive: true, filter: (path) => /pacman$|level[1-3]\.txt$/.test(path) });
  const quiet = { configFile: false, logLevel: 'warn' } as const;
  await build({ ...siteConfig(mazes, join(folder, 'shipped')), ...quiet });
  for (const [file, content] of Object.entries(EXTRA_MAZES)) writeFileSync(join(mazes, file), content);
  await build({ ...siteConfig(mazes, join(folder, 'extra')), ...quiet });
  for (const portal of ['poki', 'crazygames'])
    await build({ ...siteConfig(mazes, join(folder, portal), portal), ...quiet });

  await build({ ...packageConfig(join(folder, 'lib')), ...quiet });
  cpSync('package.json', join(folder, 'package.json'));

  cpSync(join(folder, 'extra'), join(folder, NESTED), { recursive: true });
  // The example page, where it lies in a checkout.
  cpSync(join(folder, 'extra'), join(folder, 'dist/web'), { recursive: true });
  cpSync('examples', join(folder, 'examples'), { recursive: true });

  const server = await preview({
    ...quiet,
    appType: 'mpa',
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  process.env.SITES_URL = server.resolvedUrls.local[0];
  process.env.SITES_FOLDER = folder;
  return async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  };
}
