import type { Portal, Store } from '../../app/ports';

interface Settings {
  readonly muteAudio: boolean;
}

export interface CrazyGamesSdk {
  init(): Promise<void>;
  readonly environment: 'crazygames' | 'local' | 'disabled';
  readonly game: {
    loadingStart(): void;
    loadingStop(): void;
    gameplayStart(): void;
    gameplayStop(): void;
    happytime(): void;
    inviteLink(params: Readonly<Record<string, string>>): string;
    getInviteParam(name: string): string | null;
    readonly settings: Settings;
    addSettingsChangeListener(listener: (settings: Settings) => void): void;
  };
  readonly ad: {
    requestAd(
      kind: 'midgame',
      on: Record<'adStarted' | 'adFinished' | 'adError', () => void>,
    ): Promise<void> | undefined;
  };
  readonly user: { readonly systemInfo: { readonly locale?: string } };
  readonly data: Store;
}

/** It counts all keys and values together, written as JSON. */
const DATA_BYTES = 1_048_576;

export async function connectCrazyGames(sdk: CrazyGamesSdk | undefined): Promise<Portal | undefined> {
  await sdk?.init();
  // On any other site, every call would throw.
  if (!sdk || sdk.environment === 'disabled') return undefined;
  const { game } = sdk;
  game.loadingStart();
  return {
    ignoresLostFocus: true,
    announcesAds: true,
    language: async () => sdk.user.systemInfo.locale,
    links: { make: async (target) => game.inviteLink(target), read: (name) => game.getInviteParam(name) },
    saveCap: {
      megabytes: 1,
      fits: (text) => new TextEncoder().encode(JSON.stringify({ 'trio-arcade': text })).length <= DATA_BYTES,
    },
    store: { getItem: (key) => sdk.data.getItem(key), setItem: (key, value) => sdk.data.setItem(key, value) },
    loadingFinished: () => game.loadingStop(),
    gameplayStart: () => game.gameplayStart(),
    gameplayStop: () => game.gameplayStop(),
    celebrate: () => game.happytime(),
    showAd: (adStarted) =>
      new Promise((adFinished, adError) => {
        sdk.ad.requestAd('midgame', { adStarted, adFinished, adError })?.catch(adError);
      }),
    watchMute(listener) {
      listener(game.settings.muteAudio);
      game.addSettingsChangeListener(({ muteAudio }) => listener(muteAudio));
    },
  };
}
