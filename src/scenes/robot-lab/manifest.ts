import { starTotals } from '../../app/robot-lab/progress';
import { useCommonWords } from '../../ui/words';
import { type GameManifest, modesNamed } from '../common/manifest';
import { screenPart } from '../common/parts';
import { LAB_ART } from './art';
import { LabCard } from './card';
import { looksLikePuzzle } from './imported/claims';
import { PUZZLE_IMPORTER } from './imported/part';
import { useLabMenuWords } from './menu-words';

export const robotLab: GameManifest = {
  id: 'robot-lab',
  modes: modesNamed(
    ['puzzles', 'endless', 'bench'],
    import.meta.glob('./modes/*/manifest.tsx', { eager: true, import: 'default' }),
  ),
  dailyMode: 'endless',
  Title: () => useLabMenuWords()('title'),
  Card: LabCard,
  art: LAB_ART,
  importer: PUZZLE_IMPORTER,
  claims: looksLikePuzzle,
  progress(saves) {
    const stars = starTotals(saves);
    return { ...stars, picture: 'ui/star', label: useCommonWords.now().plain('stars', stars) };
  },
  tools: screenPart(() => import('./tools'), { folders: ['ui'] }),
};
