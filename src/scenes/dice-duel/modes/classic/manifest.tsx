import { CLASSIC_TALLY } from '../../../../app/dice-duel/tally';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { DUEL_ART } from '../../art';
import { DuelPreview, PlayersRow } from '../../menu-panels';
import { useDuelMenuWords } from '../../menu-words';

export default {
  id: 'classic',
  levels: [],
  Name: () => useDuelMenuWords()('classic'),
  About: () => useDuelMenuWords()('about classic'),
  preview: () => <DuelPreview tallyAt={() => CLASSIC_TALLY} />,
  options: () => <PlayersRow />,
  view: scenePart(() => import('./view'), DUEL_ART),
  pages: screenPart(() => import('./pages'), { folders: DUEL_ART.folders }),
} satisfies ModeManifest;
