import './menu-panels.css';
import type { VNode } from 'preact';
import { Picture } from '../../ui/picture';
import { GameCard } from '../common/game-card';
import type { GameManifest } from '../common/manifest';
import { modesNamed } from '../common/manifest';
import { screenPart } from '../common/parts';
import { LAB_ART } from './art';
import { useLabMenuWords } from './menu-words';

function LabCard(): VNode {
  return (
    <GameCard words={useLabMenuWords()} art="line-up">
      <Picture name="robot-lab/c3po" />
      <Picture name="robot-lab/r2d2" />
      <Picture name="robot-lab/alarm-magic" class="trouble" />
    </GameCard>
  );
}

export const robotLab: GameManifest = {
  id: 'robot-lab',
  modes: modesNamed(
    ['puzzles', 'bench'],
    import.meta.glob('./modes/*/manifest.tsx', { eager: true, import: 'default' }),
  ),
  Title: () => useLabMenuWords()('title'),
  Card: LabCard,
  art: LAB_ART,
  pages: screenPart(() => import('./pages'), { folders: LAB_ART.folders }),
};
