import { language } from '../../app/words/translations';
import type { PuzzleSummary } from '../../domain/robot-lab/campaign-puzzle';
import puzzles from '../../locales/en/play/puzzles';
import { themed } from '../../theme/look';
import { phrasebook } from '../../ui/phrasebook';

const puzzleWords = phrasebook<Readonly<Record<string, string>>>(puzzles, 'puzzles');

/** From the puzzle's own file if that has any, and otherwise from the catalogue. */
export function textOf({ id, text }: Pick<PuzzleSummary, 'id' | 'text'>): { title: string; goal: string } {
  const { plain } = puzzleWords.now();
  if (!text && Object.hasOwn(puzzles, `${id} title`)) return { title: plain(`${id} title`), goal: plain(`${id} goal`) };
  const { title, goal } = text?.[language.value] ?? text?.en ?? { title: id, goal: '' };
  return { title: themed(title, language.value), goal: themed(goal, language.value) };
}
