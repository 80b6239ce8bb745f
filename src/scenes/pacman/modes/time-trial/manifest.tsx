import { FILES } from '../../../../app/pacman/catalogue';
import { bestTimeId } from '../../../../app/pacman/record-ids';
import { BEST_TIMES } from '../../../../app/pacman/records.slots';
import { language } from '../../../../app/words/translations';
import { cellsOf } from '../../../../domain/pacman/level/maze';
import { useApp } from '../../../../ui/app-context';
import { formatTime } from '../../../../ui/format';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { PACMAN_ART } from '../../art';
import { mazeManifest } from '../../menu/maze-manifest';
import type { MazeMenu } from '../../menu/maze-menu';
import { usePacmanMenuWords } from '../../menu/words';

const Facts: MazeMenu['Facts'] = ({ level: { maze, source }, conditions }) => {
  const t = usePacmanMenuWords();
  const [smart, dumb] = [cellsOf(maze, 'smart-ghost').length, cellsOf(maze, 'dumb-ghost').length];
  const best = useApp().saves.entry(BEST_TIMES, bestTimeId(maze, conditions)).get();
  const record = best === undefined ? t('noBestTime') : t('bestTime', { time: formatTime(best, language.value) });
  return (
    <>
      {smart > 0 && <li>{t('smartCount', { count: smart })}</li>}
      {dumb > 0 && <li>{t('dumbCount', { count: dumb })}</li>}
      <li class="record">{source === 'random' ? t('noRecords') : record}</li>
    </>
  );
};

export default {
  id: 'time-trial',
  Name: () => usePacmanMenuWords()('time-trial'),
  About: () => usePacmanMenuWords()('about time-trial'),
  ...mazeManifest({ numbered: FILES, hasMedals: true, Facts }),
  remembersLevel: true,
  view: scenePart(() => import('./view'), PACMAN_ART),
  pages: screenPart(() => import('./pages'), { folders: PACMAN_ART.folders }),
} satisfies ModeManifest;
