import { ARCADE_LEVELS } from '../../../../app/pacman/catalogue';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart } from '../../../common/parts';
import { PACMAN_ART } from '../../art';
import { mazeManifest } from '../../menu/maze-manifest';
import type { MazeMenu } from '../../menu/maze-menu';
import { usePacmanMenuWords } from '../../menu/words';

const Facts: MazeMenu['Facts'] = () => <li class="record">{usePacmanMenuWords()('noRecords')}</li>;

export default {
  id: 'practice',
  Name: () => usePacmanMenuWords()('practice'),
  ...mazeManifest({ numbered: ARCADE_LEVELS, hasPersonalities: true, Facts }),
  view: scenePart(() => import('./view'), PACMAN_ART),
} satisfies ModeManifest;
