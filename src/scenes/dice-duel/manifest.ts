import type { GameManifest } from '../common/manifest';
import { modesNamed } from '../common/manifest';
import { screenPart } from '../common/parts';
import { DUEL_ART } from './art';
import { DuelCard } from './card';
import { useDuelMenuWords } from './menu-words';

export const diceDuel: GameManifest = {
  id: 'dice-duel',
  modes: modesNamed(
    ['quest', 'classic', 'press'],
    import.meta.glob('./modes/*/manifest.tsx', { eager: true, import: 'default' }),
  ),
  defaultMode: 'classic',
  dailyMode: 'quest',
  Title: () => useDuelMenuWords()('title'),
  Card: DuelCard,
  art: DUEL_ART,
  pages: screenPart(() => import('./pages'), { folders: DUEL_ART.folders }),
};
