export type ChunkFactory = (require: (path: string) => object, exports: object) => void;

export interface ChunkManifest {
  /** Every script and stylesheet that the page does not name itself. */
  readonly files: readonly string[];
  /** For each script: all files that must be there before it runs, itself included, by their place in `files`. */
  readonly needs: Readonly<Record<string, readonly number[]>>;
}

export interface ChunkLoader {
  /** The first chunk's name, which changes with any change to the game. */
  readonly version: string;
  /** What version.js said when it last ran. */
  latestVersion?: string;
  define(file: string, factory: ChunkFactory): void;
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
