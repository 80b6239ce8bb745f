import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const FILE = 'licenses.txt';

/** Vite lists the licences of the main script. Ours, the font's and the service worker's are added here. */
export function licences(): Plugin {
  return {
    name: 'licences',
    apply: 'build',
    config: () => ({ build: { license: { fileName: FILE } } }),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const list = bundle[FILE];
        if (list?.type !== 'asset') throw new Error(`Vite wrote no ${FILE}`);
        const find = createRequire(import.meta.url).resolve;
        const others = {
          Fredoka: find('@fontsource-variable/fredoka/LICENSE'),
          Workbox: find('workbox-precaching/LICENSE'),
          'Trio Arcade': 'LICENSE',
        };
        for (const [name, file] of Object.entries(others)) list.source += `\n## ${name}\n\n${readFileSync(file)}`;
      },
    },
  };
}
