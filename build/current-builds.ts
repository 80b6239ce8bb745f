// Each gives the folder of an up-to-date build, so that installing, the portal zips and the tests share one.
import { buildOnce } from './build-once.ts';
import type { Edition } from './editions.ts';
import { packageConfig } from './package.ts';
import { siteConfig } from './site.ts';

export function currentSite(edition: Edition): Promise<string> {
  const folder = edition === 'web' ? 'dist/web' : `dist/editions/${edition}`;
  return buildOnce(folder, (outDir) => siteConfig('levels/pacman', outDir, edition));
}

export function currentPackage(): Promise<string> {
  return buildOnce('dist/lib', packageConfig);
}
