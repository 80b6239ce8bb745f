import type { Plugin, Rolldown, UserConfig } from 'vite';
import { classicChunks } from './classic-chunks.ts';
import { content } from './content.ts';
import { type Edition, PORTALS, type PortalEdition } from './editions.ts';
import { fonts } from './font.ts';
import { licences } from './licences.ts';
import { slimPhaser } from './slim-phaser.ts';
import { standalone } from './standalone.ts';
import { dropUnusedMethods } from './unused-methods.ts';

/**
 * What all games share goes into a few chunks, since each file costs a request. A chunk also takes whatever it imports
 * that no earlier one holds. The games are split where they call `import()`.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'] },
  { name: 'core', test: /src.(domain.core|engine.(screen-area|pictures))/ },
  { name: 'dialogs', test: /src.(ui\b(?!.*whole-font)|scenes.common.(how-to|replay-words))/ },
  { name: 'engine', test: /node_modules.phaser|src.(engine.[\w-]+\.ts|scenes.(menu|common.night-sky))/ },
  { name: 'game', test: /src.(scenes.common|app.round)/ },
  { name: 'robot-rooms', test: /src.scenes.robot-lab.factory.(crate|room-art|words|open-puzzle)\./ },
  { name: laterPlaces },
];

/** The numbered folders of a theme, such as `world-2`, are much alike. All but the first, which a new player waits for, share a file. */
function laterPlaces(id: string): string | undefined {
  return /virtual:(themes\..+)-(?!1\.)\d+\.js$/.exec(id)?.[1]?.concat('s');
}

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
      dropUnusedMethods(),
      classicChunks(),
      licences(),
      fonts(),
      content(mazeFolder, portal?.themes),
      portal ? portalScript(portal) : standalone(outDir),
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
      rolldownOptions: { checks: { pluginTimings: false }, output: { codeSplitting: { groups: CHUNKS } } },
    },
  };
}
