import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, Refusal, readArguments, wrongUsage } from '../command';
import { fileRefusal } from '../files';
import { siteFolder } from './site-folder';

function isEarlierExport(folder: string): boolean {
  const page = join(folder, 'index.html');
  return existsSync(page) && /<title>Trio Arcade<\/title>.*<div id="stage"/s.test(readFileSync(page, 'utf8'));
}

/** The first of the user's own files that the site's would replace. */
function firstClash(site: string, folder: string): string | undefined {
  if (isEarlierExport(folder)) return undefined;
  return readdirSync(site, { recursive: true, encoding: 'utf8' }).find(
    (file) => statSync(join(site, file)).isFile() && existsSync(join(folder, file)),
  );
}

export const exportCommand: Command = {
  words: ['export'],
  usage: 'DIR',
  summary: 'Copies the static site to a folder, for your own hosting. It replaces nothing but an earlier export.',
  run(args) {
    const { positionals } = readArguments(args, { allowPositionals: true });
    const [folder] = positionals;
    if (!folder || positionals.length > 1) throw wrongUsage('export takes one folder.');
    const site = siteFolder();
    try {
      const clash = firstClash(site, folder);
      if (clash) throw new Refusal(`${join(folder, clash)} is not ours to replace. Export to a folder of its own.`, 1);
      cpSync(site, folder, { recursive: true });
    } catch (error) {
      throw error instanceof Refusal ? error : fileRefusal(folder, error);
    }
    return `The game is in ${folder}. Load its embed.js in your page, and add <trio-arcade></trio-arcade>.`;
  },
};
