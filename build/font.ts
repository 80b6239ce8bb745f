import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { LOCALES } from './catalogue-files.ts';

const ID = 'virtual:font.css';
const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
);
/** Printable ASCII, and the marks that the code itself writes. */
const ALWAYS = `${String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index))}\u00A0×·−–…“”`;

function catalogueText(): string {
  return readdirSync(LOCALES, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|json)$/.test(file))
    .map((file) => readFileSync(join(LOCALES, file), 'utf8'))
    .join('');
}

/** The font with only the letters and weights of the game's own texts, a third smaller. The whole one follows for players' texts. */
export function firstFont(): Plugin {
  return {
    name: 'first-font',
    resolveId: (id) => (id === ID ? `/${ID}` : undefined),
    async load(id) {
      if (id !== `/${ID}`) return undefined;
      const font = await subsetFont(readFileSync(FONT), ALWAYS + catalogueText(), {
        targetFormat: 'woff2',
        variationAxes: { wght: { min: 500, max: 700, default: 500 } },
      });
      return `@font-face { font-family: Fredoka; font-weight: 500 700; src: url("data:font/woff2;base64,${font.toString('base64')}"); }`;
    },
  };
}
