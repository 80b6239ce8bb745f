import './maker.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { DraftEditor } from '../../../app/robot-lab/puzzle-draft';
import { type AdmittedPuzzle, admitPuzzle } from '../../../domain/robot-lab/admit-puzzle';
import type { Card } from '../../../domain/robot-lab/cards';
import { cleanTitle, PUZZLE_LIMITS } from '../../../domain/robot-lab/puzzle-file';
import { useApp } from '../../../ui/app-context';
import { Button, Tool } from '../../../ui/button';
import { restoreFocus } from '../../../ui/layers';
import { BusyDialog } from '../../../ui/load-status';
import { Picture } from '../../../ui/picture';
import { TextEntry, typeWords } from '../../../ui/text-entry';
import { useLayer } from '../../../ui/use-layer';
import { useWork } from '../../../ui/use-work';
import { useCommonWords } from '../../../ui/words';
import { StorageWarning } from '../../common/saving';
import { CardHelp } from '../card-face';
import { useFactoryWords } from '../factory/words';
import { BeltDialog } from './belt-dialog';
import { CardDrawers, useDrawers } from './card-drawers';
import { DeliveryList } from './delivery-list';
import { focusedPlace, MakerRow, useRowWork } from './maker-row';
import { SharePuzzle } from './share-puzzle';
import { SparesDialog } from './spares-dialog';
import { useMakerWords } from './words';

interface VerdictProps {
  readonly editor: DraftEditor;
  readonly checked?: AdmittedPuzzle;
}

/** What the draft still lacks, or else what the solver makes of it. */
function Verdict({ editor, checked }: VerdictProps): VNode {
  const t = useMakerWords();
  const made = editor.made.value;
  const isBeaten = checked && checked.par < editor.draft.value.row.length;
  const line = (): ComponentChildren => {
    if ('fault' in made) return t(made.fault);
    if (!checked) return t('searching');
    return t(isBeaten ? 'shorter' : checked.isParProved ? 'shortest' : 'unproved', { count: checked.par });
  };
  return (
    <div class="maker-verdict">
      <p role="status">{line()}</p>
      {isBeaten && <Button onPress={() => editor.change({ row: checked.solution })}>{t('layShorter')}</Button>}
    </div>
  );
}

interface MakerScreenProps {
  readonly editor: DraftEditor;
  readonly onTry: (puzzle: AdmittedPuzzle) => void;
}

export function MakerScreen({ editor, onTry }: MakerScreenProps): VNode {
  const { navigation, sound, hosting } = useApp();
  const [t, factory, common] = [useMakerWords(), useFactoryWords(), useCommonWords()];
  const { title, belts, row, spares } = editor.draft.value;
  const made = editor.made.value;
  const puzzle = 'puzzle' in made ? made.puzzle : undefined;
  // A new title changes nothing for the solver.
  const task = useMemo(() => puzzle, [belts, row, spares]);
  const admitted = useWork(() => task && admitPuzzle(task), task);
  const checked = admitted && 'puzzle' in admitted ? admitted.puzzle : undefined;

  const [dialog, setDialog] = useState<'title' | 'spares' | 'share' | 'try' | number>();
  const close = (): void => setDialog(undefined);
  const [looked, setLooked] = useState<Card>();
  const [drawer, setDrawer, turn] = useDrawers();
  const work = useRowWork(editor);
  const { picked } = work;

  const undo = (): void => {
    picked.value = undefined;
    editor.undo();
  };
  const carry = (by: number) => (): boolean => {
    const isCarried = picked.value !== undefined && picked.value === focusedPlace();
    if (isCarried) work.move(by);
    return isCarried;
  };
  const putDown = (): void => {
    if (picked.value === undefined) navigation.openMenu();
    picked.value = undefined;
  };
  const tryOut = (): void => (puzzle ? setDialog('try') : sound.play('ui/refuse'));
  const layer = useLayer('screen', {
    left: carry(-1),
    right: carry(1),
    erase: work.erase,
    back: putDown,
    undo,
    run: tryOut,
    step: () => turn(1),
    'step-back': () => turn(-1),
  });
  useLayoutEffect(() => {
    if ((picked.value ?? -1) >= row.length) picked.value = undefined;
    restoreFocus();
  }, [row, belts, drawer, picked.value]);
  useLayoutEffect(() => {
    if (dialog === 'try' && checked) queueMicrotask(() => onTry({ ...checked, title: puzzle?.title }));
  }, [dialog, checked]);

  return (
    <>
      <div ref={layer} class="maker" data-scrolls>
        <Picture name="robot-lab/room-2/backdrop" class="maker-room" />
        <h1 class="unseen">{factory('make')}</h1>
        <header>
          <Tool picture="home" label={common.plain('menu')} onPress={() => navigation.openMenu()} />
          <Button
            class="maker-title"
            label={`${t.plain('title')}: ${title || t.plain('untitled')}`}
            onPress={() => setDialog('title')}
          >
            <Picture name="ui/name" />
            <span>{title || t('untitled')}</span>
          </Button>
          <Tool picture="undo" label={t.plain('undo')} isDisabled={editor.earlier.value.length === 0} onPress={undo} />
          <Tool picture="bin" label={t.plain('afresh')} onPress={() => editor.startAfresh()} />
          <div class="maker-actions">
            <Button onPress={() => setDialog('spares')}>{t('spares')}</Button>
            <Button isDisabled={!puzzle} onPress={tryOut}>
              {t('try')}
            </Button>
            {hosting.shows('share') && (
              <Button isDefault isDisabled={!puzzle} onPress={() => setDialog('share')}>
                {t('share')}
              </Button>
            )}
          </div>
        </header>
        <DeliveryList editor={editor} onEdit={setDialog} />
        <Verdict editor={editor} checked={checked} />
        <MakerRow row={row} work={work} />
        <CardDrawers drawer={drawer} onDrawer={setDrawer} onPick={work.lay} onLook={setLooked} />
        <p class="maker-help">{looked && <CardHelp card={looked} />}</p>
        <StorageWarning />
      </div>
      {typeof dialog === 'number' && <BeltDialog editor={editor} index={dialog} onClose={close} />}
      {dialog === 'spares' && <SparesDialog editor={editor} onClose={close} />}
      {dialog === 'share' && puzzle && <SharePuzzle puzzle={puzzle} onClose={close} />}
      {dialog === 'try' && <BusyDialog title={factory.plain('checking')} onCancel={close} />}
      {dialog === 'title' && (
        <TextEntry
          title={t.plain('title')}
          text={title}
          placeholder={t.plain('untitled')}
          maxLength={PUZZLE_LIMITS.title}
          keys="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 "
          type={typeWords}
          onDone={(text) => {
            editor.change({ title: cleanTitle(text) ?? '' });
            close();
          }}
          onCancel={close}
        />
      )}
    </>
  );
}
