import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { PUZZLE_LEVELS, PUZZLE_LIST } from '../../../../app/robot-lab/puzzle-list';
import { firstUnsolved, signOf } from '../../../../app/robot-lab/rooms';
import { useApp } from '../../../../ui/app-context';
import { LatePanel, LatePicker } from '../../../common/late-panel';
import type { ModeManifest } from '../../../common/manifest';
import { screenPart } from '../../../common/parts';
import { LAB_ART } from '../../art';
import { useLabMenuWords } from '../../menu-words';
import { PUZZLES_VIEW } from './part';

const PANELS = screenPart(() => import('../../factory/puzzles-menu'), { folders: LAB_ART.folders });

/** The menu goes on at the first unsolved puzzle, unless the address has just picked one. */
function PuzzlePicker(): VNode {
  const { saves, selection, input } = useApp();
  useLayoutEffect(() => {
    const isAddressed = input.gestures.peek() === 0 && /[?&]level=[^&]/i.test(location.search);
    if (!isAddressed) selection.set({ level: firstUnsolved(saves) });
  }, []);
  return <LatePicker part={PANELS} />;
}

export default {
  id: 'puzzles',
  levels: PUZZLE_LEVELS,
  remembersLevel: true,
  nameOfLevel(level) {
    const puzzle = PUZZLE_LIST[level - 1];
    return puzzle ? signOf(puzzle) : '';
  },
  Name: () => useLabMenuWords()('puzzles'),
  About: () => useLabMenuWords()('about puzzles'),
  preview: () => <LatePanel key="puzzles" part={PANELS} />,
  options: () => <PuzzlePicker />,
  view: PUZZLES_VIEW,
  pages: screenPart(() => import('./pages'), { folders: LAB_ART.folders }),
} satisfies ModeManifest;
