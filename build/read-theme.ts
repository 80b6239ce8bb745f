import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { LANGUAGES } from '../src/locales/languages.ts';
import type { Theme, ThemePack } from '../src/theme/theme.ts';
import { LOCALES } from './catalogue-files.ts';

export const ASSETS = 'assets';

function json(path: string) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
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

function filesOf(theme: string): string[] {
  return readdirSync(join(ASSETS, theme), { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}

/** `ui`, and every other folder that has pictures or sounds. */
export function foldersOf(theme: string): string[] {
  const folders = filesOf(theme).flatMap((file) => (/\/.*\.(svg|png|json)$/.test(file) ? dirname(file) : []));
  return [...new Set(['ui', ...folders])];
}

/** A theme's title or names by language: from each language's themes.json, unless its own theme.json has them. */
export function wordsOf(theme: string, part: 'title'): Theme['title'];
export function wordsOf(theme: string, part: 'names'): ThemePack['names'];
export function wordsOf(theme: string, part: 'title' | 'names'): object {
  const translated = LANGUAGES.map((language) => [
    language,
    json(join(LOCALES, language, 'themes.json'))[theme]?.[part],
  ]);
  return { ...Object.fromEntries(translated), ...json(join(ASSETS, theme, 'theme.json'))[part] };
}

export function readPack(theme: string, folder: string): ThemePack {
  const path = (...parts: string[]): string => join(ASSETS, theme, ...parts);
  const withoutEnding = (file: string): string => file.replace(/\.\w+$/, '');
  const fromTop = (file: string) => (folder === 'ui' ? json(path(file)) : {});
  const pictures = filesOf(theme).filter((file) => dirname(file) === folder && /\.(svg|png)$/.test(file));
  return {
    names: folder === 'ui' ? wordsOf(theme, 'names') : {},
    pictures: Object.fromEntries(pictures.map((file) => [withoutEnding(file), pictureAddress(path(file))])),
    icons: Object.fromEntries(
      Object.entries<string>(fromTop('icons.json')).map(([character, file]) => [character, withoutEnding(file)]),
    ),
    sounds: Object.fromEntries(
      Object.entries<ThemePack['sounds'][string]>(json(path(folder, 'sounds.json'))).map(([sound, tones]) => [
        `${folder}/${sound}`,
        tones,
      ]),
    ),
    rumbles: fromTop('rumbles.json'),
    music: existsSync(path(folder, 'music.json')) ? { [folder]: json(path(folder, 'music.json')) } : {},
  };
}
