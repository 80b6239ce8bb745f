import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/locales/languages.ts';
import { generatedModule } from './generated-module.ts';

export const LOCALES = 'src/locales';
const NAME = 'virtual:catalogues';

/** Catalogues of the `play` folder that most screens can do without, by the start of their names. */
const GROUPS: Readonly<Record<string, RegExp>> = {
  'dice-duel': /^(dice-duel|duel)/,
  'dice-duel/quest': /^quest/,
  'robot-maker': /^(robot-maker|puzzles-faults)/,
  'robot-lab': /^(robot|puzzles)/,
  pacman: /^(pacman|maze|journey|rush|medals)/,
  settings: /^settings/,
  badges: /^(badges|goals)/,
};

function loaders(): string {
  const groups = ['menu', 'play', ...Object.keys(GROUPS)];
  const load = (language: string): string[] =>
    groups.map((group) => `'${group}': () => import('${NAME}.${language}.${group}')`);
  const translated = LANGUAGES.filter((language) => language !== 'en');
  return `export default { ${translated.map((each) => `${each}: { ${load(each)} }`)} };`;
}

function catalogues(language: string, group: string): string {
  const folder = group === 'menu' ? 'menu' : 'play';
  const groupOf = (file: string): string => Object.keys(GROUPS).find((name) => GROUPS[name].test(file)) ?? 'play';
  const files = readdirSync(join(LOCALES, language, folder)).filter(
    (file) => file.endsWith('.ts') && (group === 'menu' || groupOf(file) === group),
  );
  return `${files.map((file, index) => `import c${index} from '/${LOCALES}/${language}/${folder}/${file}';`).join('')}
    export default { ${files.map((file, index) => `'${basename(file, '.ts')}': c${index}`)} };`;
}

/** Makes lazy modules of each translation: one for its `menu` folder, and one for each group in its `play` folder. */
export function catalogueFiles(): Plugin {
  return generatedModule(NAME, LOCALES, (language, group) =>
    language && group ? catalogues(language, group) : loaders(),
  );
}
