import type { Plugin, UserConfig } from 'vite';
import { CHUNK_GROUPS } from './chunk-groups.ts';
import { classicChunks } from './classic-chunks.ts';
import { content } from './content.ts';
import { type Edition, PORTALS, type PortalEdition } from './editions.ts';
import { fonts } from './font.ts';
import { licences } from './licences.ts';
import { filesByGame } from './one-game.ts';
import { slimPhaser } from './slim-phaser.ts';
import { standalone } from './standalone.ts';
import { trimEngine } from './trim-engine.ts';
import { withoutBrowserHooks } from './without-browser-hooks.ts';

function portalScript({ sdk, isSdkFirst }: PortalEdition): Plugin {
  return {
    name: 'portal-script',
    // Ours is deferred, so a plain script runs before it, and an `async` one whenever it arrives.
    transformIndexHtml: {
      order: 'pre',
      handler: () => [{ tag: 'script', attrs: { id: 'sdk', async: !isSdkFirst, src: sdk }, injectTo: 'head' }],
    },
  };
}

/** A page that fit-small-frames.ts scales down has more room than the window, so lengths that go by the window grow. */
const scaledWindowUnits: Plugin = {
  name: 'scaled-window-units',
  enforce: 'pre',
  transform: {
    filter: { id: /\/src\/.*\.css$/ },
    handler: (css) => css.replace(/(?<![\w.-])-?[\d.]+v(w|h|min|max)\b/g, 'calc($& / var(--fit, 1))'),
  },
};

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
      edition === 'youtube' && withoutBrowserHooks(),
      trimEngine(),
      classicChunks(),
      licences(),
      fonts(),
      content(mazeFolder, portal?.themes),
      portal?.sdk ? [portalScript(portal), scaledWindowUnits] : [],
      portal ? filesByGame() : [withoutPortal, standalone(outDir)],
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
