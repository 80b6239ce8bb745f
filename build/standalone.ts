import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { bundleScript } from './bundle-script.ts';
import { filesIn } from './files-in.ts';

/** What the game does not need in order to play. */
const NOT_CACHED = /^licenses\.txt/;

function revisionOf(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 12);
}

/** A file in assets/ needs no revision, since its name holds a hash. */
function siteFiles(folder: string): (string | { url: string; revision: string })[] {
  return Object.entries(filesIn(folder))
    .filter(([url]) => !NOT_CACHED.test(url))
    .map(([url, bytes]) => (url.startsWith('assets/') ? url : { url, revision: revisionOf(bytes) }));
}

/** What only the standalone site has: the service worker, and the script that embeds the game. */
export function standalone(outDir: string): Plugin {
  return {
    name: 'standalone',
    apply: 'build',
    transformIndexHtml: () => [
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' }, injectTo: 'head' },
    ],
    async closeBundle(error) {
      if (error) return;
      const SITE_FILES = JSON.stringify(siteFiles(resolve(outDir)));
      const worker = await bundleScript('src/platform/service-worker.ts', { SITE_FILES });
      const embed = await bundleScript('src/embed/script.ts');
      // `trio-arcade export` reads the worker's list, to tell an earlier export's files from edited ones.
      writeFileSync(
        resolve(outDir, 'sw.js'),
        `${worker}\n// Not cached: {url:"embed.js",revision:"${revisionOf(embed)}"}\n`,
      );
      writeFileSync(resolve(outDir, 'embed.js'), embed);
    },
  };
}
