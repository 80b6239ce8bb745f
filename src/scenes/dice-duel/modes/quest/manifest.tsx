import type { VNode } from 'preact';
import { useLatePart } from '../../../../ui/use-part';
import type { ModeManifest } from '../../../common/manifest';
import { scenePart, screenPart } from '../../../common/parts';
import { useDuelMenuWords } from '../../menu-words';
import { QUEST_ART } from './art';

const MENU = screenPart(() => import('./menu'), QUEST_ART);

function Preview(): VNode | undefined {
  const menu = useLatePart(MENU);
  return menu && <menu.Preview />;
}

function Picker(): VNode {
  const menu = MENU.value;
  return menu ? <menu.Picker /> : <div class="stepper" />;
}

export default {
  id: 'quest',
  levels: [],
  Name: () => useDuelMenuWords()('quest'),
  About: () => useDuelMenuWords()('about quest'),
  preview: () => <Preview />,
  options: () => <Picker />,
  view: scenePart(() => import('./view'), QUEST_ART),
  pages: screenPart(() => import('./pages'), QUEST_ART),
} satisfies ModeManifest;
