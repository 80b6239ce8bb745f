import { LEVEL_COUNTS } from '../../../../app/pacman/catalogue';
import { nextLevel, numberOfLevel } from '../../../../app/pacman/journey/progress';
import type { ModeManifest } from '../../../common/manifest';
import { screenPart } from '../../../common/parts';
import { ALL_TILES_ART, PACMAN_ART } from '../../art';
import { ownLevelsManifest } from '../../menu/own-levels';
import { usePacmanMenuWords } from '../../menu/words';
import { JOURNEY_VIEW } from './part';

export default {
  id: 'journey',
  Name: () => usePacmanMenuWords()('journey'),
  About: () => usePacmanMenuWords()('about journey'),
  ...ownLevelsManifest(
    LEVEL_COUNTS.journey,
    screenPart(() => import('./menu'), PACMAN_ART),
  ),
  nextLevel,
  nameOfLevel: numberOfLevel,
  view: JOURNEY_VIEW,
  pages: screenPart(() => import('./pages'), ALL_TILES_ART),
} satisfies ModeManifest;
