import { resolve } from 'node:path';
import type { Plugin } from 'vite';

/** A module whose source is made from the files in a folder, and made anew when one of them changes. */
export function generatedModule(name: string, folder: string, generate: () => string): Plugin {
  const resolved = `\0${name}`;
  return {
    name,
    resolveId: (id: string) => (id === name ? resolved : undefined),
    load: (id: string) => (id === resolved ? generate() : undefined),
    configureServer({ watcher, environments: { client } }) {
      watcher.on('all', (_change, path) => {
        const module = client.moduleGraph.getModuleById(resolved);
        if (module && path.startsWith(resolve(folder))) void client.reloadModule(module);
      });
    },
  };
}
