import './menu-panels.css';
import type { VNode } from 'preact';
import { Picture } from '../../ui/picture';
import { GameCard } from '../common/game-card';
import { useDuelMenuWords } from './menu-words';

export function DuelCard(): VNode {
  return (
    <GameCard title={useDuelMenuWords()('title')} art="face-off">
      <Picture name="dice-duel/fox" class="fighter fierce" />
      <Picture name="dice-duel/die" class="die" />
      <Picture name="dice-duel/die" class="die shield" />
      <Picture name="dice-duel/boar" class="fighter fierce mirrored" />
    </GameCard>
  );
}
