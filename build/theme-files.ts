import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { ThemePack } from '../src/theme/theme.ts';
import { LOCALES } from './catalogue-files.ts';
import { asModule, generatedModule } from './generated-module.ts';
import { ASSETS, foldersOf, readPack, wordsOf } from './read-theme.ts';

const NAME = 'virtual:themes';
/** The theme that is complete. The others hold only what they change. */
const BASE_THEME = 'classic';

function allThemes(): string[] {
  const others = readdirSync(ASSETS).filter(
    (name) => name !== BASE_THEME && existsSync(join(ASSETS, name, 'theme.json')),
  );
  return [BASE_THEME, ...others];
}

/** With the base theme's items wherever it has none of its own. */
function wholePack(theme: string, folder: string): object {
  const [base, own] = [readPack(BASE_THEME, folder), readPack(theme, folder)];
  return Object.fromEntries(
    Object.entries(own).map(([part, items]) => [part, { ...base[part as keyof ThemePack], ...items }]),
  );
}

/** Bundles these themes, with a lazy module for each folder. The first theme is the default, and is made complete. */
export function themeFiles(names: readonly string[] = allThemes()): Plugin {
  const [first = BASE_THEME] = names;

  function index(): string {
    const themes = names.map((theme, place) => {
      const folders = place > 0 ? foldersOf(theme) : [...new Set([BASE_THEME, theme].flatMap(foldersOf))].slice(1);
      const packs = folders.map(
        (folder) => `'${folder}': () => import('${NAME}.${[theme, ...folder.split('/')].join('.')}')`,
      );
      return `'${theme}': { title: ${JSON.stringify(wordsOf(theme, 'title'))}, packs: { ${packs} } }`;
    });
    const styles = [...new Set([BASE_THEME, ...names])].filter((name) => existsSync(join(ASSETS, name, 'tokens.css')));
    return `${styles.map((name) => `import '/${ASSETS}/${name}/tokens.css';`).join('')}
      export const firstPack = ${JSON.stringify(wholePack(first, 'ui'))};
      export default { ${themes} };`;
  }

  return {
    ...generatedModule(NAME, [ASSETS, LOCALES], (theme, ...path) =>
      theme ? asModule((theme === first ? wholePack : readPack)(theme, path.join('/'))) : index(),
    ),
    transformIndexHtml: {
      order: 'pre',
      // The loading screen shows before any script has run.
      handler: (html: string) =>
        html
          .replace(`data-theme="${BASE_THEME}"`, `data-theme="${first}"`)
          .replaceAll(`${BASE_THEME}/ui/logo.svg`, (logo) =>
            existsSync(join(ASSETS, first, 'ui/logo.svg')) ? `${first}/ui/logo.svg` : logo,
          ),
    },
  };
}
