import type { ModeManifest } from '../../../common/manifest';
import { scenePart } from '../../../common/parts';
import { LAB_ART } from '../../art';
import { LatePanel } from '../../late-panel';
import { useLabMenuWords } from '../../menu-words';

export default {
  id: 'endless',
  levels: [],
  Name: () => useLabMenuWords()('endless'),
  preview: () => <LatePanel name="EndlessPreview" />,
  view: scenePart(() => import('./view'), LAB_ART),
} satisfies ModeManifest;
