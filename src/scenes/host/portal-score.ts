import type { Saves } from '../../app/saves/saves';
import type { GameManifest } from '../common/manifest';

/** The one number that a portal is told: all the player's stars, or where no game has any, the best score. */
export function portalScore(games: readonly GameManifest[], saves: Saves): number {
  const withStars = games.filter(({ bestScore }) => !bestScore);
  if (withStars.length === 0) return games[0]?.bestScore?.(saves) ?? 0;
  return withStars.reduce((sum, game) => sum + game.progress(saves).count, 0);
}
