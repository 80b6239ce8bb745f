import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/locales/languages.ts';
import { generatedModule } from './generated-module.ts';

export const LOCALES = 'src/locales';
const NAME = 'virtual:catalogues';

function loaders(): string {
  const load = (language: string, half: string): string => `${half}: () => import('${NAME}.${language}.${half}')`;
  const translated = LANGUAGES.filter((language) => language !== 'en');
  return `export default { ${translated.map((each) => `${each}: { ${load(each, 'menu')}, ${load(each, 'play')} }`)} };`;
}

function catalogues(language: string, half: string): string {
  const files = readdirSync(join(LOCALES, language, half)).filter((file) => file.endsWith('.ts'));
  return `${files.map((file, index) => `import c${index} from '/${LOCALES}/${language}/${half}/${file}';`).join('')}
    export default { ${files.map((file, index) => `'${basename(file, '.ts')}': c${index}`)} };`;
}

/** Makes two lazy modules of each translation: one for its `menu` folder, and one for its `play` folder. */
export function catalogueFiles(): Plugin {
  return generatedModule(NAME, LOCALES, (language, half) =>
    language && half ? catalogues(language, half) : loaders(),
  );
}
