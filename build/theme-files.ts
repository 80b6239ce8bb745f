import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';
import type { Theme } from '../src/theme/theme.ts';
import { generatedModule } from './generated-module.ts';

const FOLDER = 'assets';
/** The theme that is complete. The others hold only what they change. */
const BASE_THEME = 'classic';

function allThemes(): string[] {
  const others = readdirSync(FOLDER).filter(
    (name) => name !== BASE_THEME && existsSync(join(FOLDER, name, 'theme.json')),
  );
  return [BASE_THEME, ...others];
}

function pictureAddress(path: string): string {
  if (path.endsWith('.png')) return `data:image/png;base64,${readFileSync(path, 'base64')}`;
  const svg = readFileSync(path, 'utf8')
    .replace(/<!--.*?-->/gs, '')
    .replace(/\s+/g, ' ')
    .replaceAll('> <', '><')
    .trim();
  // As text and not as base64, which would compress far worse.
  return `data:image/svg+xml,${svg.replace(/[%#]/g, encodeURIComponent)}`;
}

function readTheme(name: string): Theme {
  const folder = join(FOLDER, name);
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
  const json = (file: string) => (files.includes(file) ? JSON.parse(readFileSync(join(folder, file), 'utf8')) : {});
  const withoutEnding = (file: string): string => file.replace(/\.\w+$/, '');
  const inFolders = (file: string) =>
    files.filter((path) => path.endsWith(`/${file}`)).map((path) => [path.slice(0, -file.length - 1), json(path)]);
  return {
    names: {},
    ...json('theme.json'),
    pictures: Object.fromEntries(
      files
        .filter((file) => /\.(svg|png)$/.test(file))
        .map((file) => [withoutEnding(file), pictureAddress(join(folder, file))]),
    ),
    icons: Object.fromEntries(
      Object.entries<string>(json('icons.json')).map(([character, file]) => [character, withoutEnding(file)]),
    ),
    sounds: Object.fromEntries(
      inFolders('sounds.json').flatMap(([part, recipes]) =>
        Object.entries(recipes).map(([sound, tones]) => [`${part}/${sound}`, tones]),
      ),
    ),
    rumbles: json('rumbles.json'),
    music: Object.fromEntries(inFolders('music.json')),
  };
}

/** Bundles these themes. The first is the default, and gets from the base whatever it lacks, and nothing else. */
export function themeFiles(names: readonly string[] = allThemes()): Plugin {
  const [first = BASE_THEME, ...others] = names;
  return {
    ...generatedModule('virtual:themes', FOLDER, () => {
      const [base, own] = [readTheme(BASE_THEME), readTheme(first)];
      const whole = Object.entries(own).map(([part, items]) => [part, { ...base[part as keyof Theme], ...items }]);
      const themes = [[first, Object.fromEntries(whole)], ...others.map((name) => [name, readTheme(name)])];
      const styles = [...new Set([BASE_THEME, ...names])].filter((name) =>
        existsSync(join(FOLDER, name, 'tokens.css')),
      );
      return `${styles.map((name) => `import '/${FOLDER}/${name}/tokens.css';`).join('')}
        export default ${JSON.stringify(Object.fromEntries(themes))};`;
    }),
    transformIndexHtml: {
      order: 'pre',
      // The loading screen shows before any script has run.
      handler: (html: string) =>
        html
          .replace(`data-theme="${BASE_THEME}"`, `data-theme="${first}"`)
          .replaceAll(`${BASE_THEME}/ui/logo.svg`, (logo) =>
            existsSync(join(FOLDER, first, 'ui/logo.svg')) ? `${first}/ui/logo.svg` : logo,
          ),
    },
  };
}
