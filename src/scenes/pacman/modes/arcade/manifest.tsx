import { ARCADE_LEVELS } from '../../../../app/pacman/catalogue';
import { highScores } from '../../../../app/pacman/high-scores';
import { tableId } from '../../../../app/pacman/record-ids';
import { useApp } from '../../../../ui/app-context';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { PACMAN_ART } from '../../art';
import { mazeManifest } from '../../menu/maze-manifest';
import type { MazeMenu } from '../../menu/maze-menu';
import { usePacmanMenuWords } from '../../menu/words';

const Facts: MazeMenu['Facts'] = ({ level, conditions }) => {
  const t = usePacmanMenuWords();
  const [best] = highScores(useApp().saves, tableId(level, conditions));
  return <li class="record">{best ? t('bestScore', best) : t('noBestTime')}</li>;
};

export default {
  id: 'arcade',
  Name: () => usePacmanMenuWords()('arcade'),
  About: () => usePacmanMenuWords()('about arcade'),
  ...mazeManifest({ numbered: ARCADE_LEVELS, hasPersonalities: true, Facts }),
  view: scenePart(() => import('./view'), PACMAN_ART),
  pages: screenPart(() => import('./pages'), { folders: PACMAN_ART.folders }),
} satisfies ModeManifest;
