import { gzipSync, strToU8 } from 'fflate';
import type { Portal } from '../../app/ports';

export interface PokiSdk {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
  getLanguage(): string | undefined;
  shareableURL(params: Readonly<Record<string, string>>): Promise<string>;
  getURLParam(name: string): string | undefined;
  movePill(topPercent: number, topPx: number): void;
}

/** Poki copies a signed-in player's browser storage to their account, while that is this small when gzipped. */
const CLOUD_BYTES = 1_000_000;

export async function connectPoki(sdk: PokiSdk | undefined): Promise<Portal | undefined> {
  if (!sdk) return undefined;
  document.documentElement.toggleAttribute('data-poki-pill', true);
  // Poki rejects behind an ad blocker, and wants its calls all the same.
  await sdk.init().catch(() => undefined);
  return {
    loadingFinished() {
      sdk.gameLoadingFinished();
      // Into the corner that poki.css keeps free.
      sdk.movePill(0, 0);
    },
    gameplayStart: () => sdk.gameplayStart(),
    gameplayStop: () => sdk.gameplayStop(),
    showAd: (onStart) => sdk.commercialBreak(onStart),
    language: async () => sdk.getLanguage(),
    links: { make: async (target) => sdk.shareableURL(target), read: (name) => sdk.getURLParam(name) },
    saveCap: {
      megabytes: 1,
      fits(text) {
        const bytes = strToU8(text);
        return bytes.length <= CLOUD_BYTES || gzipSync(bytes).length <= CLOUD_BYTES;
      },
    },
  };
}
