import type { Part } from '../../app/loading/part';
import type { GameManifest } from '../common/manifest';
import { screenPart } from '../common/parts';

/** Records, How to play and Settings, with every game's sections so that no tab has to wait. */
export function pagesPart(games: readonly GameManifest[]): Part<typeof import('./pages')> {
  return screenPart(async () => {
    const sections = games.flatMap(({ modes }) => modes).map(({ pages }) => pages?.load());
    return (await Promise.all([import('./pages'), ...sections]))[0];
  });
}
