// The page of a zip with one game names it, and gives its theme, title and logo. See build/one-game.ts.
import type { App } from './app/app';
import type { GameManifest } from './scenes/common/manifest';

export function gameAlone(games: readonly GameManifest[]): GameManifest | undefined {
  return games.find(({ id }) => id === document.documentElement.dataset.game);
}

export function standAlone({ hosting, preferences }: App, all: readonly GameManifest[]): void {
  const game = gameAlone(all);
  if (!game) return;
  preferences.portal.value = { theme: document.documentElement.dataset.theme };
  hosting.set({
    title: document.title,
    logo: document.querySelector<HTMLImageElement>('#loading img')?.src,
    // The badges of the other games, and the one that takes all three.
    hide: [...all.flatMap((other) => (other === game ? [] : other.modes.map(({ id }) => id))), 'full-day'],
  });
}
