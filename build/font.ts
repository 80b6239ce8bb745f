import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { LOCALES } from './catalogue-files.ts';

const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
);
/** Printable ASCII, and the marks that the code itself writes. */
const ALWAYS = `${characters(0x20, 0x7e).join('')}\u00A0×·−–…“”`;

function characters(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));
}

function catalogueText(): string {
  return readdirSync(LOCALES, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|json)$/.test(file))
    .map((file) => readFileSync(join(LOCALES, file), 'utf8'))
    .join('');
}

async function fontFace(family: string, letters: string): Promise<string> {
  const font = await subsetFont(readFileSync(FONT), letters, {
    targetFormat: 'woff2',
    variationAxes: { wght: { min: 500, max: 700, default: 500 } },
    keepFeatures: ['kern', 'liga', 'ccmp', 'mark', 'mkmk'],
  });
  return `@font-face { font-family: "${family}"; font-weight: 500 700; src: url("data:font/woff2;base64,${font.toString('base64')}"); }`;
}

/** The font in two stylesheets: the letters of the game's own texts, and all its others for players' texts. */
export function fonts(): Plugin {
  return {
    name: 'fonts',
    resolveId: { filter: { id: /^virtual:font(-rest)?\.css$/ }, handler: (id) => `/${id}` },
    load: {
      filter: { id: /^\/virtual:font/ },
      handler(id) {
        const own = new Set(ALWAYS + catalogueText());
        if (id === '/virtual:font.css') return fontFace('Fredoka', [...own].join(''));
        const rest = characters(0xa0, 0xffff).filter((character) => !own.has(character));
        return fontFace('Fredoka Rest', rest.join(''));
      },
    },
  };
}
