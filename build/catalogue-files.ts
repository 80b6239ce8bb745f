// A translation is shipped as lists of phrases in the order of the English keys, which the English catalogues bring.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Plugin, transformWithOxc } from 'vite';
import { LANGUAGES } from '../src/locales/languages.ts';
import type { Catalogue } from '../src/locales/phrases.ts';
import { asModule, generatedModule } from './generated-module.ts';

export const LOCALES = 'src/locales';
const NAME = 'virtual:catalogues';
const ENGLISH_FILE = /\/src\/locales\/en\/(\w+\/[\w-]+)\.ts$/;

/** Catalogues of the `play` folder that a round can do without, by the start of their names. */
const TOOLS = /^(settings|how-to|daily|badges|goals|portal|robot-(maker|bench)|puzzles-faults|maze-)/;
const GROUPS = ['menu', 'play', 'tools'];

function loaders(): string {
  const load = (language: string): string[] =>
    GROUPS.map((group) => `${group}: () => import('${NAME}.${language}.${group}')`);
  const translated = LANGUAGES.filter((language) => language !== 'en');
  return `export default { ${translated.map((each) => `${each}: { ${load(each)} }`)} };`;
}

/** A catalogue imports nothing but types, so it runs by itself. */
export async function readCatalogue(language: string, path: string): Promise<Catalogue> {
  const file = join(LOCALES, language, `${path}.ts`);
  const { code } = await transformWithOxc(readFileSync(file, 'utf8'), file);
  return (await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`)).default;
}

async function phraseLists(language: string, group: string): Promise<string> {
  const folder = group === 'menu' ? 'menu' : 'play';
  const groupOf = (file: string): string => (TOOLS.test(file) ? 'tools' : 'play');
  const lists = readdirSync(join(LOCALES, 'en', folder))
    .filter((file) => file.endsWith('.ts') && (group === 'menu' || groupOf(file) === group))
    .map(async (file) => {
      const path = `${folder}/${basename(file, '.ts')}`;
      const [english, translated] = await Promise.all([readCatalogue('en', path), readCatalogue(language, path)]);
      return [path, Object.keys(english).map((key) => translated[key])];
    });
  return asModule(Object.fromEntries(await Promise.all(lists)));
}

/** Makes lazy modules of each translation: one for its `menu` folder, and two for its `play` folder. More would compress worse. */
export function catalogueFiles(): Plugin {
  return {
    ...generatedModule(NAME, LOCALES, (language, group) =>
      language && group ? phraseLists(language, group) : loaders(),
    ),
    enforce: 'pre',
    transform: {
      filter: { id: ENGLISH_FILE },
      handler: (code, id) => ({
        code: `${code.replace('export default', 'const english =')}
          import { noteKeys } from '/src/app/words/phrase-places.ts';
          export default noteKeys('${ENGLISH_FILE.exec(id)?.[1]}', english);`,
        map: null,
      }),
    },
  };
}
