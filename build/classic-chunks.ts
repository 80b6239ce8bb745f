// Code splitting without module scripts, which `file://` and a sandboxed frame refuse. The chunks are written as
// CommonJS, each wrapped in a call to src/platform/chunks/chunk-loader.ts.
// @vitejs/plugin-legacy does not fit: it injects a chunk's CSS as a <style>, which the documented
// Content-Security-Policy forbids, and its loader cannot try a failed chunk again.
import { basename } from 'node:path';
import type { Plugin, Rolldown } from 'vite';
import { type ChunkManifest, chunkName } from '../src/platform/chunks/chunk-types.ts';
import { bundleScript } from './bundle-script.ts';

type Bundle = Rolldown.OutputBundle;

function chunksOf(bundle: Bundle): Rolldown.OutputChunk[] {
  return Object.values(bundle).filter((file) => file.type === 'chunk');
}

/** The chunk, all that it imports however indirectly, and their stylesheets. */
export function filesNeededBy(bundle: Bundle, file: string, found = new Set<string>()): Set<string> {
  const chunk = bundle[file];
  if (found.has(file) || chunk?.type !== 'chunk') return found;
  found.add(file);
  for (const imported of chunk.imports) filesNeededBy(bundle, imported, found);
  for (const styles of chunk.viteMetadata?.importedCss ?? []) found.add(styles);
  return found;
}

/** Chunks name each other without their hashes, which do not compress. Only the manifest has those. */
function withoutHashes(code: string): string {
  return code.replace(/require\(["`]\.\/([^"`]+)["`]\)/g, (_call, file) => `require("${chunkName(file)}")`);
}

/** Exports stay getters, since a chunk's variable may change, but they are written in fewer letters. */
function withShortExports(code: string): string {
  return code.replace(
    /Object\.defineProperty\(exports,(["`][\w$]+["`]),\{enumerable:!0,get:function\(\)\{return ([\w$.]+)\}\}\)/g,
    'trioExport($1,()=>$2)',
  );
}

function manifestOf(bundle: Bundle, entry: string): ChunkManifest {
  const onPage = filesNeededBy(bundle, entry);
  const lazyFilesOf = (file: string): string[] => [...filesNeededBy(bundle, file)].filter((each) => !onPage.has(each));
  // A chunk's stylesheet follows those of its imports, as it would in one bundle.
  const files = [...new Set(chunksOf(bundle).flatMap(({ fileName }) => lazyFilesOf(fileName)))];
  const needsOf = (file: string): string[] => {
    const chunk = bundle[file];
    return chunk?.type === 'chunk' ? [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? [])] : [];
  };
  return files.map((file) => [
    basename(file),
    ...needsOf(file)
      .filter((each) => !onPage.has(each))
      .map((each) => files.indexOf(each)),
  ]);
}

/** Numbers the names that come more than once: `view`, `view2`. */
function uniqueNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (let count = 2; taken.has(unique); count++) unique = name + count;
    taken.add(unique);
    return unique;
  };
}

export function classicChunks(): Plugin {
  let loader = '';
  const unique = uniqueNames();
  return {
    name: 'classic-chunks',
    apply: 'build',
    config: () => ({
      base: './',
      build: {
        modulePreload: false,
        // A font or a picture in a file of its own would need CORS headers in a sandbox.
        assetsInlineLimit: () => true,
        rolldownOptions: {
          // Vite passes `import.meta.url` to its preloader, which is switched off here.
          transform: { define: { 'import.meta': '{}' } },
          output: {
            format: 'cjs',
            exports: 'named',
            minifyInternalExports: true,
            // Some hosts hide files that begin with an underscore, as a generated module's name does.
            chunkFileNames: ({ name }) => `assets/${unique(name.replace(/^_virtual_/, ''))}-[hash:7].js`,
            entryFileNames: 'assets/[name]-[hash:7].js',
            // The first download lists every file, so short names count.
            assetFileNames: 'assets/[name]-[hash:7][extname]',
          },
        },
      },
    }),
    // Our loader fetches a chunk's imports and styles, so Vite's own helper for that has nothing to do.
    transform: {
      filter: { id: /vite\/preload-helper/ },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
    async buildStart() {
      loader = await bundleScript('src/platform/chunks/chunk-loader.ts');
    },
    augmentChunkHash: ({ isEntry }) => (isEntry ? loader : undefined),
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const chunk of chunksOf(bundle)) {
          const name = JSON.stringify(chunkName(basename(chunk.fileName)));
          chunk.code = `trioChunks.define(${name},function(require,exports,trioExport){"use strict";${withShortExports(withoutHashes(chunk.code))}\n});`;
        }
        const entry = chunksOf(bundle).find(({ isEntry }) => isEntry);
        if (!entry) return;
        const name = JSON.stringify(basename(entry.fileName));
        const start = `trioChunks.start(${name},${JSON.stringify(manifestOf(bundle, entry.fileName))});`;
        // The page names one script, which therefore holds every chunk that the entry needs at once.
        const first = [...filesNeededBy(bundle, entry.fileName)].flatMap((file) =>
          chunksOf(bundle).filter(({ fileName }) => fileName === file),
        );
        entry.code = loader + first.map(({ code }) => code).join('') + start;
        for (const { fileName, isEntry } of first) if (!isEntry) delete bundle[fileName];
        this.emitFile({ type: 'asset', fileName: 'version.js', source: `trioChunks.latestVersion=${name};` });
      },
    },
    transformIndexHtml: {
      order: 'post',
      handler: (html: string) => html.replace('type="module"', 'defer').replaceAll(' crossorigin', ''),
    },
  };
}
