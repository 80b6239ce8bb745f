import type { Plugin, UserConfig } from 'vite';
import { CHUNK_GROUPS } from './chunk-groups.ts';
import { classicChunks } from './classic-chunks.ts';
import { content } from './content.ts';
import { type Edition, PORTALS, type PortalEdition } from './editions.ts';
import { fonts } from './font.ts';
import { licences } from './licences.ts';
import { slimPhaser } from './slim-phaser.ts';
import { standalone } from './standalone.ts';
import { trimEngine } from './trim-engine.ts';

function portalScript({ sdk }: PortalEdition): Plugin {
  return {
    name: 'portal-script',
    transformIndexHtml: () => [{ tag: 'script', attrs: { id: 'sdk', async: true, src: sdk }, injectTo: 'head' }],
  };
}

/** Merely importing the portals' wiring would pull its imports into the first download. */
const withoutPortal: Plugin = {
  name: 'without-portal',
  load: { filter: { id: /\/src\/on-portal\.ts$/ }, handler: () => 'export const visitPortal = () => undefined;' },
};

export function siteConfig(mazeFolder: string, outDir: string, edition: Edition = 'web'): UserConfig {
  const portal: PortalEdition | undefined = edition === 'web' ? undefined : PORTALS[edition];
  return {
    plugins: [
      slimPhaser(),
      trimEngine(),
      classicChunks(),
      licences(),
      fonts(),
      content(mazeFolder, portal?.themes),
      portal?.sdk ? portalScript(portal) : withoutPortal,
      !portal && standalone(outDir),
    ],
    define: { 'import.meta.env.EDITION': JSON.stringify(edition) },
    optimizeDeps: { entries: 'index.html' },
    // It holds the manifest and the icons for installing.
    publicDir: edition === 'web' && 'public',
    build: {
      outDir,
      emptyOutDir: true,
      // Phaser is one large chunk. `npm run size` holds the limits that matter.
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { checks: { pluginTimings: false }, output: { codeSplitting: { groups: CHUNK_GROUPS } } },
    },
  };
}
