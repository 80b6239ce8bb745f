import { ARCADE_LEVELS } from '../../../../app/pacman/catalogue';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { PACMAN_ART } from '../../art';
import { mazeManifest } from '../../menu/maze-manifest';
import type { MazeMenu } from '../../menu/maze-menu';
import { usePacmanMenuWords } from '../../menu/words';

const Facts: MazeMenu['Facts'] = () => <li class="record">{usePacmanMenuWords()('noRecords')}</li>;

export default {
  id: 'practice',
  Name: () => usePacmanMenuWords()('practice'),
  About: () => usePacmanMenuWords()('about practice'),
  isTucked: true,
  ...mazeManifest({ numbered: ARCADE_LEVELS, hasPersonalities: true, Facts }),
  view: scenePart(() => import('./view'), PACMAN_ART),
  pages: screenPart(() => import('./pages'), { folders: PACMAN_ART.folders }),
} satisfies ModeManifest;
