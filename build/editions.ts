const MB = 1_000_000;

export interface Limits {
  readonly files?: number;
  readonly bytes?: number;
  readonly fileBytes?: number;
  readonly pathLength?: number;
}

export interface PortalEdition {
  /** The portal's script, which is the only outside address that the build may hold. */
  readonly sdk?: string;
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
} as const satisfies Record<string, PortalEdition>;

/** `web` is the standalone site. */
export type Edition = 'web' | keyof typeof PORTALS;
