// Makes the site of one game from the build of all three, so that no zip needs a build of its own.
import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import type { ChunkManifest } from '../src/platform/chunks/chunk-types.ts';
import { filesNeededBy } from './classic-chunks.ts';
import type { Files } from './files-in.ts';
import { GAME_IDS, GAME_LISTINGS, type GameId } from './listings.ts';
import { stillOf } from './still-picture.ts';

/** In a portal's build, and in no zip: for each game, the files that it never loads. */
const UNUSED_LIST = 'unused-by-game.json';
const MANIFEST = /(trioChunks\.start\("[^"]+",)(\[.*\])(\);)$/;

/** Every module that can load while the screens and pictures of the other games are never asked for. */
function modulesOf(game: GameId, entry: string, build: Rolldown.PluginContext): Set<string> {
  const others = GAME_IDS.filter((id) => id !== game).join('|');
  const isForeign = new RegExp(`/src/scenes/(${others})/|virtual:themes\\.\\w+\\.(${others})\\.(?!js$)`);
  const found = new Set([entry]);
  for (const id of found) {
    const { importedIds = [], dynamicallyImportedIds = [] } = build.getModuleInfo(id) ?? {};
    for (const next of [...importedIds, ...dynamicallyImportedIds.filter((each) => !isForeign.test(each))])
      found.add(next);
  }
  return found;
}

export function filesByGame(): Plugin {
  return {
    name: 'files-by-game',
    apply: 'build',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry)?.facadeModuleId ?? '';
      const filesOf = (some: typeof chunks): Set<string> =>
        new Set(some.flatMap(({ fileName }) => [...filesNeededBy(bundle, fileName)]));
      const unused = GAME_IDS.map((game) => {
        const modules = modulesOf(game, entry, this);
        const used = filesOf(
          chunks.filter(({ moduleIds, facadeModuleId }) =>
            [...moduleIds, facadeModuleId ?? ''].some((id) => modules.has(id)),
          ),
        );
        return [game, [...filesOf(chunks)].filter((file) => !used.has(file))];
      });
      this.emitFile({ type: 'asset', fileName: UNUSED_LIST, source: JSON.stringify(Object.fromEntries(unused)) });
    },
  };
}

/** The loader would otherwise try to fetch them ahead. */
function withoutInManifest(script: string, unused: readonly string[]): string {
  return script.replace(MANIFEST, (_all, start, list, end) => {
    const all: ChunkManifest = JSON.parse(list);
    const kept = all.filter(([file]) => !unused.some((path) => basename(path) === file));
    const placeOf = (old: number): number => kept.findIndex(([file]) => file === all[old]?.[0]);
    return start + JSON.stringify(kept.map(([file, ...needs]) => [file, ...needs.map(placeOf)])) + end;
  });
}

/** src/games.ts and src/one-game.ts take the game, its theme, its title and its logo from here. */
function pageOf(game: GameId, page: string): string {
  const { title, summary, logo } = GAME_LISTINGS[game];
  return page
    .replace(/data-theme="\w+"/, `data-theme="lantern" data-game="${game}"`)
    .replace(/(name="description" content=")[^"]*/, `$1${summary}`)
    .replace(/(rel="icon" href="|<img src=")[^"]*/g, `$1${stillOf(logo)}`)
    .replace('<b>Trio</b> Arcade', title)
    .replaceAll('Trio Arcade', title);
}

/** What is uploaded of a portal's build: all games, or one alone. */
export function siteOf(built: Files, game?: GameId): Files {
  const text = (path: string): string => new TextDecoder().decode(built[path]);
  const unused: string[] = game ? JSON.parse(text(UNUSED_LIST))[game] : [];
  const files = Object.fromEntries(
    Object.entries(built).filter(([path]) => path !== UNUSED_LIST && !unused.includes(path)),
  );
  if (!game) return files;
  const script = /<script defer src="\.\/([^"]+)"/.exec(text('index.html'))?.[1] ?? '';
  return {
    ...files,
    'index.html': Buffer.from(pageOf(game, text('index.html'))),
    [script]: Buffer.from(withoutInManifest(text(script), unused)),
  };
}
