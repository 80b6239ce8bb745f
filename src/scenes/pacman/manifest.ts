import { starsIn } from '../../app/pacman/journey/progress';
import { useCommonWords } from '../../ui/words';
import { type GameManifest, modesNamed } from '../common/manifest';
import { backdropPart, screenPart } from '../common/parts';
import { MAZE_TOOLS_ART, PACMAN_ART } from './art';
import { PacmanCard } from './menu/card';
import { usePacmanMenuWords } from './menu/words';

export const pacman: GameManifest = {
  id: 'pacman',
  modes: modesNamed(
    ['journey', 'rush', 'time-trial', 'arcade', 'practice'],
    import.meta.glob('./modes/*/manifest.tsx', { eager: true, import: 'default' }),
  ),
  defaultMode: 'time-trial',
  dailyMode: 'rush',
  Title: () => usePacmanMenuWords()('title'),
  Card: PacmanCard,
  art: PACMAN_ART,
  progress(saves) {
    const stars = starsIn(saves);
    return { ...stars, picture: 'ui/star', label: useCommonWords.now().plain('stars', stars) };
  },
  tools: screenPart(() => import('./menu/tools'), { folders: ['ui'] }),
  backdrop: backdropPart(() => import('./backdrop'), PACMAN_ART),
  importer: screenPart(() => import('./library/importer'), MAZE_TOOLS_ART),
};
