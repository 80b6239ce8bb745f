import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { build, type Plugin } from 'vite';

/** What the game does not need in order to play. */
const NOT_CACHED = /^(licenses\.txt|cover\.)/;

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
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => !NOT_CACHED.test(file) && statSync(join(folder, file)).isFile())
    .sort()
    .map((file) => ({
      url: file.replaceAll(sep, '/'),
      revision: createHash('sha256')
        .update(readFileSync(join(folder, file)))
        .digest('hex')
        .slice(0, 12),
    }));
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
