import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { filesIn } from './files-in.ts';

/** What the game does not need in order to play. */
const NOT_CACHED = /^licenses\.txt/;

async function bundleScript(entry: string, file: string, outDir: string, define = {}): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"', ...define },
    build: {
      outDir,
      emptyOutDir: false,
      rolldownOptions: { input: entry, output: { format: 'iife', entryFileNames: file } },
    },
  });
}

function siteFiles(folder: string): { url: string; revision: string }[] {
  return Object.entries(filesIn(folder))
    .filter(([url]) => !NOT_CACHED.test(url))
    .map(([url, bytes]) => ({ url, revision: createHash('sha256').update(bytes).digest('hex').slice(0, 12) }));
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
      await bundleScript('src/platform/service-worker.ts', 'sw.js', outDir, { SITE_FILES });
      await bundleScript('src/embed/script.ts', 'embed.js', outDir);
    },
  };
}
