import { language } from '../../app/words/translations';
import type { PuzzleSummary } from '../../domain/robot-lab/campaign-puzzle';
import puzzles from '../../locales/en/menu/puzzles';
import menu from '../../locales/en/menu/robot-lab';
import { themed } from '../../theme/look';
import { phrasebook } from '../../ui/phrasebook';

export const useLabMenuWords = phrasebook(menu, 'robot-lab');

const puzzleWords = phrasebook<Readonly<Record<string, string>>>(puzzles, 'puzzles');

/** From the catalogue, or else from the puzzle's own file. */
export function textOf({ id, text }: Pick<PuzzleSummary, 'id' | 'text'>): { title: string; goal: string } {
  const { plain } = puzzleWords.now();
  if (!text && Object.hasOwn(puzzles, `${id} title`)) return { title: plain(`${id} title`), goal: plain(`${id} goal`) };
  const { title, goal } = text?.[language.value] ?? text?.en ?? { title: id, goal: '' };
  return { title: themed(title, language.value), goal: themed(goal, language.value) };
}
