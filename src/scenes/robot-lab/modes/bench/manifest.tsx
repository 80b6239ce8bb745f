import { PUZZLE_LEVELS } from '../../../../app/robot-lab/puzzle-list';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { LAB_ART } from '../../art';
import { LabCrew } from '../../menu-panels';
import { useLabMenuWords } from '../../menu-words';

export default {
  id: 'bench',
  // It has no use for a level. With these, the chosen puzzle stays chosen, and `level=` in an address is no error.
  levels: PUZZLE_LEVELS,
  remembersLevel: true,
  isFreePlay: true,
  Name: () => useLabMenuWords()('bench'),
  About: () => useLabMenuWords()('about bench'),
  preview: () => <LabCrew />,
  view: scenePart(() => import('./view'), { ...LAB_ART, words: 'tools' }),
  pages: screenPart(() => import('./pages'), { folders: LAB_ART.folders }),
} satisfies ModeManifest;
