// npm run build:portals
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { uploadFaults } from './check-upload.ts';
import { currentSite } from './current-builds.ts';
import { PORTALS } from './editions.ts';
import { filesIn } from './files-in.ts';
import { GAME_IDS, GAME_LISTINGS } from './listings.ts';
import { siteOf } from './one-game.ts';

const FOLDER = 'dist/portals';

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const portal of Object.keys(PORTALS) as (keyof typeof PORTALS)[]) {
  const built = filesIn(await currentSite(portal));
  for (const game of [undefined, ...GAME_IDS]) {
    const name = game ? `${portal}-${GAME_LISTINGS[game].slug}` : portal;
    const files = siteOf(built, game);
    const faults = uploadFaults(portal, files);
    if (faults.length > 0) {
      console.error([`No zip for ${name}:`, ...faults].join('\n  '));
      process.exitCode = 1;
      continue;
    }
    const zip = zipSync(files);
    const zipFile = join(FOLDER, `${name}.zip`);
    writeFileSync(zipFile, zip);
    console.log(
      `${zipFile}: ${Object.keys(files).length} files, ${Math.round(zip.length / 1000)} kB, within the limits`,
    );
  }
}
