import { questsWon } from '../../../../app/dice-duel/quests-won';
import { useApp } from '../../../../ui/app-context';
import { LatePanel, LatePicker } from '../../../common/late-panel';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { useDuelMenuWords } from '../../menu-words';
import { QUEST_ART } from './art';

const MENU = screenPart(() => import('./menu'), QUEST_ART);

export default {
  id: 'quest',
  levels: [],
  Name: () => useDuelMenuWords()('quest'),
  About: () => useDuelMenuWords()(questsWon(useApp().saves).count > 0 ? 'aboutQuestsWon' : 'about quest'),
  preview: () => <LatePanel key="quest" part={MENU} />,
  options: () => <LatePicker part={MENU} />,
  view: scenePart(() => import('./view'), QUEST_ART),
  pages: screenPart(() => import('./pages'), QUEST_ART),
} satisfies ModeManifest;
