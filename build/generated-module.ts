import { resolve } from 'node:path';
import { type Plugin, runnerImport } from 'vite';

/** Imports one of our files the way Vite would. Node alone cannot follow the source's imports, which have no endings. */
export async function importSource<Module>(file: string): Promise<Module> {
  return (await runnerImport<Module>(resolve(file))).module;
}

export function asModule(data: unknown): string {
  return `export default ${JSON.stringify(data)};`;
}

/**
 * A module whose source is made from the files in some folders, and made anew when one of them changes. It may import
 * others that are named like it, such as `name.de.menu`: `generate` is then given the parts after the name.
 */
export function generatedModule(
  name: string,
  folders: string | string[],
  generate: (...parts: string[]) => string | Promise<string>,
): Plugin {
  const isOurs = (id: string): boolean => id === name || id.startsWith(`${name}.`);
  const loaded = new Set<string>();
  return {
    name,
    // The ending keeps Vite from taking the last part for a file type.
    resolveId: (id: string) => (isOurs(id) ? `\0${id}.js` : undefined),
    load(id: string) {
      if (!id.startsWith(`\0${name}.`)) return undefined;
      loaded.add(id);
      return generate(...id.split('.').slice(1, -1));
    },
    configureServer({ watcher, environments: { client } }) {
      watcher.on('all', (_change, path) => {
        if (![folders].flat().some((folder) => path.startsWith(resolve(folder)))) return;
        for (const id of loaded) {
          const module = client.moduleGraph.getModuleById(id);
          if (module) void client.reloadModule(module);
        }
      });
    },
  };
}
