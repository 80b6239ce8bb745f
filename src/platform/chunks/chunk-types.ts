export type ChunkFactory = (
  require: (name: string) => object,
  exports: object,
  addExport: (name: string, get: () => unknown) => void,
) => void;

/** Every script and stylesheet that the page does not name itself, each with those that it imports, by their place in this list. */
export type ChunkManifest = readonly (readonly [file: string, ...needs: number[]])[];

/** `view` for `view-1a2b3c4.js`. A stylesheet keeps its whole name. */
export function chunkName(file: string): string {
  return file.replace(/-[\w-]{7}\.js$/, '');
}

export interface ChunkLoader {
  /** The first chunk's name, which changes with any change to the game. */
  readonly version: string;
  /** What version.js said when it last ran. */
  latestVersion?: string;
  define(name: string, factory: ChunkFactory): void;
  start(file: string, manifest: ChunkManifest): void;
  /** Downloads every chunk, and runs none. */
  fetchAll(): Promise<void>;
}

declare global {
  interface Window {
    /** Missing under `npm run dev`, where the browser loads modules. */
    trioChunks?: ChunkLoader;
  }
}
