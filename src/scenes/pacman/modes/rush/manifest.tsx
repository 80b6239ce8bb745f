import { LEVEL_COUNTS } from '../../../../app/pacman/catalogue';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { ALL_TILES_ART, PACMAN_ART } from '../../art';
import { ownLevelsManifest } from '../../menu/own-levels';
import { usePacmanMenuWords } from '../../menu/words';

export default {
  id: 'rush',
  Name: () => usePacmanMenuWords()('rush'),
  About: () => usePacmanMenuWords()('about rush'),
  ...ownLevelsManifest(
    LEVEL_COUNTS.rush,
    screenPart(() => import('./menu'), PACMAN_ART),
  ),
  view: scenePart(() => import('./view'), ALL_TILES_ART),
  pages: screenPart(() => import('./pages'), ALL_TILES_ART),
} satisfies ModeManifest;
