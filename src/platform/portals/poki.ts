import type { Portal } from '../../app/ports';

export interface PokiSdk {
  init(): Promise<void>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(onStart: () => void): Promise<void>;
}

export async function connectPoki(sdk: PokiSdk | undefined): Promise<Portal | undefined> {
  if (!sdk) return undefined;
  // Poki rejects behind an ad blocker, and wants its calls all the same.
  await sdk.init().catch(() => undefined);
  return {
    loadingFinished: () => sdk.gameLoadingFinished(),
    gameplayStart: () => sdk.gameplayStart(),
    gameplayStop: () => sdk.gameplayStop(),
    showAd: (onStart) => sdk.commercialBreak(onStart),
  };
}
