const MB = 1_000_000;

export interface Limits {
  readonly files?: number;
  readonly bytes?: number;
  readonly fileBytes?: number;
  readonly pathLength?: number;
  /** What every path must match. */
  readonly path?: RegExp;
}

export interface PortalEdition {
  /** The portal's script, which is the only outside address that the build may hold. */
  readonly sdk?: string;
  /** The script must have run before ours. Otherwise it loads alongside, so that a slow one holds nothing up. */
  readonly isSdkFirst?: boolean;
  /** What its scripts must not hold, by name. */
  readonly banned?: Readonly<Record<string, RegExp>>;
  /** All of them, unless the portal refuses look-alikes of known games. */
  readonly themes?: readonly string[];
  /** The game loads whole, so `bytes` is the portal's limit on the first download where it has one. */
  readonly limits: Limits;
}

export const PORTALS = {
  itch: { limits: { files: 1000, bytes: 500 * MB, fileBytes: 200 * MB, pathLength: 240 } },
  poki: { sdk: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js', themes: ['lantern'], limits: { bytes: 5 * MB } },
  crazygames: {
    sdk: 'https://sdk.crazygames.com/crazygames-sdk-v3.js',
    themes: ['lantern'],
    limits: { files: 1500, bytes: 20 * MB },
  },
  youtube: {
    sdk: 'https://www.youtube.com/game_api/v1',
    isSdkFirst: true,
    themes: ['lantern'],
    limits: { files: 8000, bytes: 15 * MB, fileBytes: 512 * 1024, path: /^[\w./-]+$/ },
    banned: {
      'the Page Visibility API': /visibilitychange|visibilityState|document\.hidden|trackVisibility/,
      'the browser’s storage': /(local|session)Storage\.\w|indexedDB|document\.cookie/,
      'the browser’s language': /navigator\.language/,
      'the clipboard': /navigator\.clipboard|execCommand/,
      'a way to other sites': /window\.open\(|navigator\.share/,
      'eval, a worker or WebAssembly': /\beval\(|new Worker\(|WebAssembly/,
    },
  },
} as const satisfies Record<string, PortalEdition>;

/** `web` is the standalone site. */
export type Edition = 'web' | keyof typeof PORTALS;
