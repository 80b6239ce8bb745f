import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const FILE = 'licenses.txt';

/** Vite lists the licences of bundled scripts. Ours and the font's, which comes in through CSS, are added here. */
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
        const font = createRequire(import.meta.url).resolve('@fontsource-variable/fredoka/LICENSE');
        list.source = `${list.source}\n## Fredoka\n\n${readFileSync(font)}\n## Trio Arcade\n\n${readFileSync('LICENSE')}`;
      },
    },
  };
}
