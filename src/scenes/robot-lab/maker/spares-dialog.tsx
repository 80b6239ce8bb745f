import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { DRAFT_LIMITS, type DraftEditor } from '../../../app/robot-lab/puzzle-draft';
import type { Card } from '../../../domain/robot-lab/cards';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { restoreFocus } from '../../../ui/layers';
import { useCommonWords } from '../../../ui/words';
import { CardDrawers, useDrawers } from './card-drawers';
import { useMakerWords } from './words';

/** Picks cards that the player is offered although the maker's row does without them. */
export function SparesDialog({
  editor,
  onClose,
}: {
  readonly editor: DraftEditor;
  readonly onClose: () => void;
}): VNode {
  const { sound } = useApp();
  const t = useMakerWords();
  const [drawer, setDrawer, turn] = useDrawers();
  const { row } = editor.draft.value;
  const spares = editor.draft.value.spares.filter((card) => !row.includes(card));
  useLayoutEffect(restoreFocus, [drawer]);
  const toggle = (card: Card): void => {
    const next = spares.includes(card) ? spares.filter((each) => each !== card) : [...spares, card];
    const isAllowed = !row.includes(card) && next.length <= DRAFT_LIMITS.spares;
    if (isAllowed) editor.change({ spares: next });
    sound.play(isAllowed ? 'robot-lab/lay' : 'ui/refuse');
  };
  return (
    <Dialog
      class="maker-dialog spares"
      title={t('spares')}
      onClose={onClose}
      on={{ step: () => turn(1), 'step-back': () => turn(-1) }}
      buttons={
        <Button isDefault onPress={onClose}>
          {useCommonWords()('done')}
        </Button>
      }
    >
      <p aria-live="polite">{t('aboutSpares', { count: spares.length, limit: DRAFT_LIMITS.spares })}</p>
      <CardDrawers drawer={drawer} onDrawer={setDrawer} onPick={toggle} chosen={[...row, ...spares]} />
    </Dialog>
  );
}
