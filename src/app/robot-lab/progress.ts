import * as v from 'valibot';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Card } from '../../domain/robot-lab/cards';
import type { Saves } from '../saves';

const SPARE_SLOTS = 4;
const MOST_SLOTS = 12;

export interface Help {
  readonly showsBelt: boolean;
  readonly givesHints: boolean;
  readonly slots: number;
}

export function helpAt(difficulty: Difficulty, par: number): Help {
  const slots = difficulty === 'hard' ? par : Math.max(par, Math.min(MOST_SLOTS, par + SPARE_SLOTS));
  return { showsBelt: difficulty !== 'hard', givesHints: difficulty === 'easy', slots };
}

export function starsOf(saves: Saves, puzzleId: string): number {
  return saves.record(`robot-lab/${puzzleId}/stars`) ?? 0;
}

export function awardStars(saves: Saves, puzzleId: string, stars: number): void {
  saves.updateRecord(`robot-lab/${puzzleId}/stars`, (best = 0) => Math.max(best, stars));
}

/** Without any card that the puzzle does not offer. */
export function programOf(saves: Saves, puzzleId: string, offered: readonly Card[]): Card[] {
  const saved = saves.note(`robot-lab/${puzzleId}/program`, v.array(v.string())) ?? [];
  return saved.flatMap((name) => offered.filter((card) => card === name));
}

export function keepProgram(saves: Saves, puzzleId: string, program: readonly Card[]): void {
  saves.setNote(`robot-lab/${puzzleId}/program`, program);
}
