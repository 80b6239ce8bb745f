import type { Portal } from '../../app/ports';
import { type CrazyGamesSdk, connectCrazyGames } from './crazy-games';
import { connectPoki, type PokiSdk } from './poki';
import { connectYouTube, type YouTubeSdk } from './youtube';

declare global {
  interface Window {
    PokiSDK?: PokiSdk;
    ytgame?: YouTubeSdk;
    CrazyGames?: { readonly SDK: CrazyGamesSdk };
  }
}

/** The SDK's script is `async`, so that a slow one cannot hold the game up. The page has loaded once it has failed. */
async function loaded<Sdk>(find: () => Sdk | undefined): Promise<Sdk | undefined> {
  if (!find() && document.readyState !== 'complete')
    await new Promise((resolve) => {
      document.getElementById('sdk')?.addEventListener('load', resolve);
      window.addEventListener('load', resolve);
    });
  return find();
}

/** The portal that this edition is built for, if any. The build drops the other adapters. */
export async function connectPortal(): Promise<Portal | undefined> {
  if (import.meta.env.EDITION === 'poki') return connectPoki(await loaded(() => window.PokiSDK));
  if (import.meta.env.EDITION === 'crazygames') return connectCrazyGames(await loaded(() => window.CrazyGames?.SDK));
  if (import.meta.env.EDITION === 'youtube') return connectYouTube(window.ytgame);
  return undefined;
}
