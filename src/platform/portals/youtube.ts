import type { Portal } from '../../app/ports';

export interface YouTubeSdk {
  readonly game: {
    firstFrameReady(): void;
    gameReady(): void;
    loadData(): Promise<string>;
    saveData(text: string): Promise<void>;
  };
  readonly system: {
    onPause(listener: () => void): void;
    onResume(listener: () => void): void;
    isAudioEnabled(): boolean;
    onAudioEnabledChange(listener: (isEnabled: boolean) => void): void;
    getLanguage(): Promise<string>;
  };
  readonly engagement: { sendScore(score: { value: number }): Promise<void> };
  readonly ads: { requestInterstitialAd(): Promise<void> };
}

const SAVE_BYTES = 3 * 1024 * 1024;

/** What YouTube forbids or does itself. Mazes and puzzles cannot leave the game there, so their makers go too. */
export const HIDDEN_ON_YOUTUBE = ['quit', 'share', 'editor', 'files', 'names', 'language', 'fullscreen', 'mute'];

/** Call it while the loading screen shows. */
export function connectYouTube(sdk: YouTubeSdk | undefined): Portal | undefined {
  if (!sdk) return undefined;
  const { game, system } = sdk;
  game.firstFrameReady();
  return {
    loadingFinished: () => game.gameReady(),
    showAd(onStart) {
      // It does not say when an ad starts.
      onStart();
      return sdk.ads.requestInterstitialAd();
    },
    watchMute(listener) {
      listener(!system.isAudioEnabled());
      system.onAudioEnabledChange((isEnabled) => listener(!isEnabled));
    },
    watchHalt(listener) {
      system.onPause(() => listener(true));
      system.onResume(() => listener(false));
    },
    sendScore: (value) => sdk.engagement.sendScore({ value }),
    language: () => system.getLanguage(),
    cloud: { load: async () => (await game.loadData()) ?? '', save: (text) => game.saveData(text) },
    saveCap: {
      megabytes: 3,
      // Its documentation names no encoding for the limit, so both must fit.
      fits: (text) => Math.max(2 * text.length, new TextEncoder().encode(text).length) < SAVE_BYTES,
    },
  };
}
