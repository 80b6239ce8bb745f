import './menu/menu-panels.css';
import type { VNode } from 'preact';
import { Picture } from '../../ui/picture';
import { GameCard } from '../common/game-card';
import type { GameManifest } from '../common/manifest';
import { modesNamed } from '../common/manifest';
import { scenePart, screenPart } from '../common/parts';
import { PACMAN_ART } from './art';
import { usePacmanMenuWords } from './menu/words';

function PacmanCard(): VNode {
  return (
    <GameCard words={usePacmanMenuWords()} art="chase">
      <Picture name="pacman/dumb-ghost" class="chase-ghost" />
      <Picture name="pacman/smart-ghost" class="chase-ghost" />
      <Picture name="pacman/player" class="chase-hero" />
      <span class="chase-dots" />
      <Picture name="pacman/green-pill" class="chase-pill" />
    </GameCard>
  );
}

export const pacman: GameManifest = {
  id: 'pacman',
  modes: modesNamed(
    ['time-trial', 'arcade', 'practice'],
    import.meta.glob('./modes/*/manifest.tsx', { eager: true, import: 'default' }),
  ),
  Title: () => usePacmanMenuWords()('title'),
  Card: PacmanCard,
  art: PACMAN_ART,
  pages: screenPart(() => import('./pages'), { folders: PACMAN_ART.folders }),
  backdrop: scenePart(() => import('./backdrop'), PACMAN_ART),
  importer: screenPart(() => import('./library/importer'), PACMAN_ART),
};
