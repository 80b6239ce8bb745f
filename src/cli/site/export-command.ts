import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { type Command, Refusal, readArguments, wrongUsage } from '../command';
import { fileRefusal } from '../files';
import { siteFolder } from './site-folder';

/** An entry of the service worker's list, which every release has had: a file with its revision, or a bare asset. */
const LISTED = /\{url:.((?:assets\/)?\w[\w.-]*).,revision:.(\w{12}).\}|["'`](assets\/\w[\w.-]*)["'`]/g;
/** The first release gave these no revision. */
const UNLISTED = ['sw.js', 'embed.js', 'licenses.txt'];

/** The files of an earlier export, each with its revision if it has one. */
function earlierExport(folder: string): Map<string, string | undefined> {
  const worker = join(folder, 'sw.js');
  const text = existsSync(worker) ? readFileSync(worker, 'utf8') : '';
  const listed = new Map([...text.matchAll(LISTED)].map(([, file, revision, asset = '']) => [file ?? asset, revision]));
  // Other sites have service workers with such lists too, but with longer revisions.
  return listed.get('index.html')
    ? new Map([...UNLISTED.map((file) => [file, undefined] as const), ...listed])
    : new Map();
}

/** Does nothing unless it can do all. Returns the earlier export's files that are left, because they were edited. */
function exportSite(site: string, folder: string, mayReplace: boolean): string[] {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(site, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'));
  const earlier = earlierExport(folder);
  const isThere = (file: string): boolean => existsSync(join(folder, file));
  const isEdited = (file: string): boolean => {
    const hash = createHash('sha256').update(readFileSync(join(folder, file)));
    // An asset's name holds a hash, so one of today's name and other content has been edited.
    const revision = earlier.get(file);
    return revision ? !hash.digest('hex').startsWith(revision) : file.startsWith('assets/') && files.includes(file);
  };

  const due = files.filter(
    (file) => !isThere(file) || !readFileSync(join(folder, file)).equals(readFileSync(join(site, file))),
  );
  const clashes = due.filter((file) => isThere(file) && (!earlier.has(file) || isEdited(file)));
  if (clashes.length > 0 && !mayReplace) {
    const causes = clashes.map(
      (file) => `${join(folder, file)} ${earlier.has(file) ? 'has been edited' : 'is not ours to replace'}.`,
    );
    throw new Refusal(
      `${causes.join('\n')}\nNothing was written. Export to another folder, or replace anyway with --force.`,
      1,
    );
  }

  // Assets first, so that a page that is being served never names one that is missing.
  for (const file of due.sort((a, b) => Number(b.includes('/')) - Number(a.includes('/')))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), readFileSync(join(site, file)));
  }
  const outdated = [...earlier.keys()].filter((file) => !files.includes(file) && isThere(file));
  const edited = outdated.filter(isEdited);
  for (const file of outdated) if (!edited.includes(file)) rmSync(join(folder, file));
  return edited;
}

export const exportCommand: Command = {
  words: ['export'],
  usage: 'DIR [--force]',
  summary: 'Copies the static site to a folder, in place of an earlier export. Only --force replaces a file of yours.',
  run(args) {
    const { values, positionals } = readArguments(args, {
      options: { force: { type: 'boolean' } },
      allowPositionals: true,
    });
    const [folder] = positionals;
    if (!folder || positionals.length > 1) throw wrongUsage('export takes one folder.');
    try {
      for (const file of exportSite(siteFolder(), folder, values.force ?? false))
        console.error(
          `${join(folder, file)}: warning: The game no longer uses this. It is kept, since it has been edited.`,
        );
    } catch (error) {
      throw error instanceof Refusal ? error : fileRefusal((error as NodeJS.ErrnoException).path ?? folder, error);
    }
    return `The game is in ${folder}. Load its embed.js in your page, and add <trio-arcade></trio-arcade>.`;
  },
};
