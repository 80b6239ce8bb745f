// Loads the build's chunks as classic scripts, which `file://` and a sandboxed frame accept where they refuse modules.
// The build puts this in front of the first chunk. See build/classic-chunks.ts.
import type { ChunkFactory, ChunkLoader, ChunkManifest } from './chunk-types';

const ownScript = document.currentScript?.getAttribute('src') ?? '';
const folder = ownScript.replace(/[^/]*$/, '');
const mainStyles = document.querySelector('link[rel="stylesheet"]');

const factories = new Map<string, ChunkFactory>();
const modules = new Map<string, object>();
const fetching = new Map<string, Promise<void>>();
const arrived = new Set<string>();
let manifest: ChunkManifest = { files: [], needs: {} };

/** Ties between rules are settled by the order of the stylesheets, so that must not depend on which arrives first. */
function addStyles(link: HTMLLinkElement, file: string): void {
  const place = manifest.files.indexOf(file);
  const later = [...document.querySelectorAll<HTMLElement>('link[data-order]')].find(
    ({ dataset }) => Number(dataset.order) > place,
  );
  link.dataset.order = String(place);
  document.head.insertBefore(link, later ?? mainStyles);
}

function fetchFile(file: string, fetchPriority: 'auto' | 'low' = 'auto'): Promise<void> {
  const request =
    fetching.get(file) ??
    new Promise<void>((resolve, reject) => {
      const element = file.endsWith('.css')
        ? Object.assign(document.createElement('link'), { rel: 'stylesheet', href: folder + file })
        : Object.assign(document.createElement('script'), { src: folder + file });
      const onerror = (): void => {
        element.remove();
        fetching.delete(file);
        reject(new Error(`${file} could not be loaded`));
      };
      const onload = (): void => {
        // Some servers answer for a missing file with their front page.
        if (element instanceof HTMLScriptElement && !factories.has(file)) onerror();
        else resolve(void arrived.add(file));
      };
      Object.assign(element, { onload, onerror, fetchPriority });
      if (element instanceof HTMLLinkElement) addStyles(element, file);
      else document.head.append(element);
    });
  fetching.set(file, request);
  return request;
}

function run(file: string): object {
  let exports = modules.get(file);
  if (!exports) {
    exports = {};
    modules.set(file, exports);
    factories.get(file)?.(requireChunk, exports);
  }
  return exports;
}

/** What a running chunk imports is always there. Only `import()` meets one that is not, and it takes a promise. */
function requireChunk(path: string): object {
  const file = path.replace('./', '');
  const missing = (manifest.needs[file] ?? [])
    .flatMap((index) => manifest.files[index] ?? [])
    .filter((each) => !arrived.has(each));
  return missing.length > 0 ? Promise.all(missing.map((each) => fetchFile(each))).then(() => run(file)) : run(file);
}

window.trioChunks = {
  version: ownScript.slice(folder.length),
  define: (file, factory) => void factories.set(file, factory),
  start(file, files) {
    manifest = files;
    run(file);
  },
  async fetchAll() {
    // One at a time, so that a part which the player asks for meanwhile has the line nearly to itself.
    for (const file of manifest.files) await fetchFile(file, 'low');
  },
} satisfies ChunkLoader;
