import type { Plugin, UserConfig } from 'vite';
import { classicChunks } from './classic-chunks.ts';
import { content } from './content.ts';
import { type Edition, PORTALS, type PortalEdition } from './editions.ts';
import { licences } from './licences.ts';
import { slimPhaser } from './slim-phaser.ts';
import { standalone } from './standalone.ts';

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
      classicChunks(),
      licences(),
      content(mazeFolder, portal?.themes),
      portal ? portalScript(portal) : standalone(outDir),
    ],
    define: { 'import.meta.env.EDITION': JSON.stringify(edition) },
    // It holds the manifest and the icons for installing.
    publicDir: edition === 'web' && 'public',
    build: {
      outDir,
      emptyOutDir: true,
      // Phaser is one large chunk. `npm run size` holds the limits that matter.
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }] } } },
    },
  };
}
