import { LatePanel } from '../../../common/late-panel';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { LAB_ART } from '../../art';
import { useLabMenuWords } from '../../menu-words';

const PANEL = screenPart(() => import('../../factory/endless-menu'), { folders: LAB_ART.folders });

export default {
  id: 'endless',
  levels: [],
  Name: () => useLabMenuWords()('endless'),
  About: () => useLabMenuWords()('about endless'),
  preview: () => <LatePanel key="endless" part={PANEL} />,
  view: scenePart(() => import('./view'), LAB_ART),
  pages: screenPart(() => import('./pages'), { folders: LAB_ART.folders }),
} satisfies ModeManifest;
