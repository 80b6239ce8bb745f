import './menu-panels.css';
import type { VNode } from 'preact';
import { Picture } from '../../ui/picture';
import { GameCard } from '../common/game-card';
import { useLabMenuWords } from './menu-words';

export function LabCard(): VNode {
  return (
    <GameCard title={useLabMenuWords()('title')} art="line-up">
      <Picture name="robot-lab/c3po" />
      <Picture name="robot-lab/r2d2" />
      <Picture name="robot-lab/alarm-magic" class="trouble" />
    </GameCard>
  );
}
