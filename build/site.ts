import type { Plugin, UserConfig } from 'vite';
import { classicScript } from './classic-script.ts';
import { type Edition, PORTALS, type PortalEdition } from './editions.ts';
import { licences } from './licences.ts';
import { mazeFiles } from './maze-files.ts';
import { slimPhaser } from './slim-phaser.ts';
import { standalone } from './standalone.ts';
import { themeFiles } from './theme-files.ts';

function portalScript({ sdk }: PortalEdition): Plugin {
  return {
    name: 'portal-script',
    transformIndexHtml: () =>
      sdk ? [{ tag: 'script', attrs: { id: 'sdk', async: true, src: sdk }, injectTo: 'head' }] : [],
  };
}

export function siteConfig(mazeFolder: string, outDir: string, edition: Edition = 'web'): UserConfig {
  const portal: PortalEdition | undefined = edition === 'web' ? undefined : PORTALS[edition];
  return {
    plugins: [
      slimPhaser(),
      classicScript(),
      licences(),
      mazeFiles(mazeFolder),
      themeFiles(portal?.themes),
      portal ? portalScript(portal) : standalone(outDir),
    ],
    define: { 'import.meta.env.EDITION': JSON.stringify(edition) },
    // It holds the manifest and the icons for installing.
    publicDir: edition === 'web' && 'public',
    // The whole game is meant to be one file.
    build: { outDir, emptyOutDir: true, chunkSizeWarningLimit: 2000 },
  };
}
