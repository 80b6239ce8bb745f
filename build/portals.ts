// npm run build:portals
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { build } from 'vite';
import { uploadFaults } from './check-upload.ts';
import { PORTALS } from './editions.ts';
import { filesIn } from './files-in.ts';
import { siteConfig } from './site.ts';

const FOLDER = 'dist/portals';

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
for (const portal of Object.keys(PORTALS) as (keyof typeof PORTALS)[]) {
  const site = join(FOLDER, portal);
  await build({ ...siteConfig('levels/pacman', site, portal), configFile: false, logLevel: 'warn' });
  const files = filesIn(site);
  rmSync(site, { recursive: true });
  const faults = uploadFaults(portal, files);
  if (faults.length > 0) {
    console.error([`No zip for ${portal}:`, ...faults].join('\n  '));
    process.exitCode = 1;
    continue;
  }
  const zip = zipSync(files, { level: 9 });
  writeFileSync(`${site}.zip`, zip);
  console.log(
    `${site}.zip: ${Object.keys(files).length} files, ${Math.round(zip.length / 1000)} kB, within the limits`,
  );
}
