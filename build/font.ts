import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';
import { LANGUAGE_NAMES } from '../src/locales/languages.ts';
import { LOCALES, readCatalogue } from './catalogue-files.ts';

export const FONT = createRequire(import.meta.url).resolve(
  '@fontsource-variable/fredoka/files/fredoka-latin-wght-normal.woff2',
);
/** Letters, digits, and the marks that the code itself writes. */
const ALWAYS = `${characters(0x20, 0x7e)
  .join('')
  .replace(/[#$&*<>@[\\\]^_`{|}~]/g, '')}\u00A0×·−–…“”`;

function characters(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));
}

/** Every text of every language, without the JSON around them and the braces of their holes. */
async function catalogueText(): Promise<string> {
  const texts = readdirSync(LOCALES, { recursive: true, encoding: 'utf8' }).map(async (file) => {
    const [, language, path] = /^(\w+)[\\/](.+)\.ts$/.exec(file) ?? [];
    if (path) return JSON.stringify(await readCatalogue(language, path));
    return file.endsWith('.json') ? readFileSync(join(LOCALES, file), 'utf8') : '';
  });
  return [...(await Promise.all(texts)), ...Object.values(LANGUAGE_NAMES)].join('').replace(/[{}[\]\\]/g, '');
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
      async handler(id) {
        const own = new Set(ALWAYS + (await catalogueText()));
        if (id === '/virtual:font.css') return fontFace('Fredoka', [...own].join(''));
        const rest = characters(0x20, 0xffff).filter((character) => !own.has(character));
        return fontFace('Fredoka Rest', rest.join(''));
      },
    },
  };
}
