// The page of a zip with one game gives its theme, title and logo. See build/one-game.ts.
import type { App } from './app/app';
import { BADGES_OF } from './app/badges/all-badges';
import { ALL_GAMES, GAMES } from './games';

export function brandOneGame({ hosting, preferences }: App): void {
  if (GAMES === ALL_GAMES) return;
  preferences.portal.value = { theme: document.documentElement.dataset.theme };
  hosting.set({
    title: document.title,
    logo: document.querySelector<HTMLImageElement>('#loading img')?.src,
    // The badges of the other games, and the one that takes all three.
    hide: [
      ...ALL_GAMES.flatMap((other) => (GAMES.includes(other) ? [] : (BADGES_OF[other.id] ?? []).map(({ id }) => id))),
      'full-day',
    ],
  });
}
