import type { VNode } from 'preact';
import { starsOf, starTotals } from '../../../../app/robot-lab/progress';
import { PUZZLE_LEVELS, PUZZLE_LIST } from '../../../../app/robot-lab/puzzle-list';
import type { PuzzleSummary } from '../../../../domain/robot-lab/campaign-puzzle';
import { useApp } from '../../../../ui/app-context';
import { Stepper } from '../../../../ui/rows';
import { useLatePart } from '../../../../ui/use-part';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { LAB_ART } from '../../art';
import { LabBrief, Stars } from '../../menu-panels';
import { useLabMenuWords } from '../../menu-words';

/** Titles and goals grow with the campaign, so they are no part of the first download. */
const TEXTS = screenPart(() => import('../../puzzle-text'));

function usePuzzle(): PuzzleSummary | undefined {
  return PUZZLE_LIST[useApp().selection.choice.value.level - 1];
}

function PuzzleStepper(): VNode | null {
  const { selection } = useApp();
  const t = useLabMenuWords();
  const puzzle = usePuzzle();
  if (!puzzle) return null;
  const title = TEXTS.value?.textOf(puzzle).title ?? '…';
  return (
    <Stepper
      label={t.plain('puzzle')}
      valueText={title}
      previousLabel={t.plain('previousPuzzle')}
      nextLabel={t.plain('nextPuzzle')}
      value={puzzle.number}
      max={PUZZLE_LIST.length}
      onChange={(level) => selection.chooseLevel(level)}
    >
      <small>{t('puzzleOf', { number: puzzle.number, count: PUZZLE_LIST.length })}</small>
      <strong>{title}</strong>
    </Stepper>
  );
}

function PuzzlePreview(): VNode | null {
  const { saves, selection } = useApp();
  const t = useLabMenuWords();
  const puzzle = usePuzzle();
  const texts = useLatePart(TEXTS);
  if (!puzzle) return null;
  return (
    <>
      <LabBrief robots={puzzle.robots}>
        <Stars count={starsOf(saves, puzzle.id)} /> {texts?.textOf(puzzle).goal}
      </LabBrief>
      <ul class="chips">
        <li>{t(`help ${selection.choice.value.difficulty}`)}</li>
        <li class="record">{t('starCount', starTotals(saves))}</li>
      </ul>
    </>
  );
}

export default {
  id: 'puzzles',
  levels: PUZZLE_LEVELS,
  remembersLevel: true,
  Name: () => useLabMenuWords()('puzzles'),
  preview: () => <PuzzlePreview />,
  options: () => <PuzzleStepper />,
  view: scenePart(() => import('./view'), LAB_ART),
} satisfies ModeManifest;
