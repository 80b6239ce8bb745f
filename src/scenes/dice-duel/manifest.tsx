import './menu-panels.css';
import type { VNode } from 'preact';
import { Picture } from '../../ui/picture';
import { GameCard } from '../common/game-card';
import type { GameManifest } from '../common/manifest';
import { modesNamed } from '../common/manifest';
import { screenPart } from '../common/parts';
import { DUEL_ART } from './art';
import { useDuelMenuWords } from './menu-words';

function DuelCard(): VNode {
  return (
    <GameCard words={useDuelMenuWords()} art="face-off">
      <Picture name="dice-duel/fox" class="fighter fierce" />
      <Picture name="dice-duel/die" class="die" />
      <Picture name="dice-duel/die" class="die shield" />
      <Picture name="dice-duel/boar" class="fighter fierce mirrored" />
    </GameCard>
  );
}

export const diceDuel: GameManifest = {
  id: 'dice-duel',
  modes: modesNamed(
    ['classic', 'press'],
    import.meta.glob('./modes/*/manifest.tsx', { eager: true, import: 'default' }),
  ),
  Title: () => useDuelMenuWords()('title'),
  Card: DuelCard,
  art: DUEL_ART,
  pages: screenPart(() => import('./pages'), { folders: DUEL_ART.folders }),
};
