import { showTooOld } from '../too-old';
// Loads the build's chunks as classic scripts, which `file://` and a sandboxed frame accept where they refuse modules.
// The build puts this in front of the first chunk. See build/classic-chunks.ts.
import { type ChunkFactory, type ChunkLoader, type ChunkManifest, chunkName } from './chunk-types';

const ownScript = document.currentScript?.getAttribute('src') ?? '';
const folder = ownScript.replace(/[^/]*$/, '');
const mainStyles = document.querySelector('link[rel="stylesheet"]');

const factories = new Map<string, ChunkFactory>();
const modules = new Map<string, object>();
const fetching = new Map<string, Promise<void>>();
const arrived = new Set<string>();
let manifest: ChunkManifest = [];

/** Ties between rules are settled by the order of the stylesheets, so that must not depend on which arrives first. */
function addStyles(link: HTMLLinkElement, file: string): void {
  const place = manifest.findIndex(([each]) => each === file);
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
        if (element instanceof HTMLScriptElement && !factories.has(chunkName(file))) onerror();
        else resolve(void arrived.add(file));
      };
      Object.assign(element, { onload, onerror, fetchPriority });
      if (element instanceof HTMLLinkElement) addStyles(element, file);
      else document.head.append(element);
    });
  fetching.set(file, request);
  return request;
}

function run(name: string): object {
  const known = modules.get(name);
  if (known) return known;
  const exports = {};
  modules.set(name, exports);
  factories.get(name)?.(requireChunk, exports, (key, get) =>
    Object.defineProperty(exports, key, { get, enumerable: true }),
  );
  return exports;
}

/** The chunk's file, all that it imports however indirectly, and their stylesheets. */
function filesNeededBy(name: string): string[] {
  const places = new Set([manifest.findIndex(([file]) => chunkName(file) === name)]);
  const files: string[] = [];
  // A set's iterator also visits what is added on the way.
  for (const place of places) {
    const [file, ...needs] = manifest[place] ?? [];
    if (file) files.push(file);
    for (const need of needs) places.add(need);
  }
  return files;
}

/** What a running chunk imports is always there. Only `import()` meets one that is not, and it takes a promise. */
function requireChunk(name: string): object {
  const missing = filesNeededBy(name).filter((file) => !arrived.has(file));
  return missing.length > 0 ? Promise.all(missing.map((file) => fetchFile(file))).then(() => run(name)) : run(name);
}

window.trioChunks = {
  version: ownScript.slice(folder.length),
  define: (name, factory) => void factories.set(name, factory),
  start(file, files) {
    manifest = files;
    try {
      run(chunkName(file));
    } catch (error) {
      showTooOld(error);
    }
  },
  async fetchAll() {
    // One at a time, so that a part which the player asks for meanwhile has the line nearly to itself.
    for (const [file] of manifest) await fetchFile(file, 'low');
  },
} satisfies ChunkLoader;
