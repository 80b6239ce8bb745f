import './menu-panels.css';
import type { VNode } from 'preact';
import { Picture } from '../../../ui/picture';
import { GameCard } from '../../common/game-card';
import { usePacmanMenuWords } from './words';

export function PacmanCard(): VNode {
  return (
    <GameCard title={usePacmanMenuWords()('title')} art="chase">
      <Picture name="pacman/dumb-ghost" class="chase-ghost" />
      <Picture name="pacman/smart-ghost" class="chase-ghost" />
      <Picture name="pacman/player" class="chase-hero" />
      <span class="chase-dots" />
      <Picture name="pacman/green-pill" class="chase-pill" />
    </GameCard>
  );
}
