import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DRAFT_LIMITS, type DraftEditor, randomCrates, WAKEABLE } from '../../../app/robot-lab/puzzle-draft';
import { MAGIC_VALUE } from '../../../domain/robot-lab/exceptions';
import { readNumbers } from '../../../domain/robot-lab/read-numbers';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { TextEntry } from '../../../ui/text-entry';
import { useCommonWords } from '../../../ui/words';
import { titleOf } from '../card-face';
import { Crates } from './delivery-list';
import { useMakerWords } from './words';

function cratesIn(text: string): number[] | undefined {
  const read = readNumbers(text);
  if ('fault' in read || read.numbers.length > DRAFT_LIMITS.crates) return undefined;
  return read.numbers.every((value) => Math.abs(value) <= DRAFT_LIMITS.value) ? read.numbers : undefined;
}

interface BeltDialogProps {
  readonly editor: DraftEditor;
  readonly index: number;
  readonly onClose: () => void;
}

export function BeltDialog({ editor, index, onClose }: BeltDialogProps): VNode | null {
  const [t, common] = [useMakerWords(), useCommonWords()];
  const [isTyping, setTyping] = useState(false);
  const { belts } = editor.draft.value;
  const start = belts[index];
  if (!start) return null;
  const { belt, on } = start;
  const fill = (values: readonly number[]): void => editor.changeBelt(index, { belt: values });
  const isFull = belt.length >= DRAFT_LIMITS.crates;
  const add = (): void =>
    fill([
      ...belt,
      ...randomCrates(editor.random, 20)
        .filter((value) => !belt.includes(value))
        .slice(0, 1),
    ]);
  const check = (text: string): ComponentChildren => (cratesIn(text) ? undefined : t('numbersRule', DRAFT_LIMITS));
  const remove = (): void => {
    onClose();
    editor.change({ belts: belts.toSpliced(index, 1) });
  };
  return (
    <>
      <Dialog
        class="maker-dialog"
        title={t('belt', { number: index + 1 })}
        onClose={onClose}
        on={{ undo: () => editor.undo() }}
        buttons={
          <>
            <Button class="half" isDisabled={belts.length === 1} onPress={remove}>
              {t('removeBelt')}
            </Button>
            <Button class="half" isDefault onPress={onClose}>
              {common('done')}
            </Button>
          </>
        }
      >
        <div aria-live="polite">
          <Crates values={belt} />
        </div>
        <div class="belt-tools">
          <Button isFirst isDisabled={isFull} onPress={add}>
            {t('addCrate')}
          </Button>
          <Button isDisabled={isFull} onPress={() => fill([...belt, MAGIC_VALUE])}>
            {t('addTrouble')}
          </Button>
          <Button isDisabled={belt.length === 0} onPress={() => fill(belt.slice(0, -1))}>
            {t('removeCrate')}
          </Button>
          <Button onPress={() => fill(editor.random.shuffled(belt))}>{t('shuffle')}</Button>
          <Button onPress={() => setTyping(true)}>{t('type')}</Button>
          {WAKEABLE.map((robot) => (
            <Button
              key={robot}
              class="toggle"
              isOn={on.includes(robot)}
              onPress={() =>
                editor.changeBelt(index, { on: WAKEABLE.filter((each) => on.includes(each) !== (each === robot)) })
              }
            >
              {t('awake', { robot: titleOf(robot) })}
            </Button>
          ))}
        </div>
      </Dialog>
      {isTyping && (
        <TextEntry
          title={t.plain('numbers')}
          text={belt.join(', ')}
          placeholder="3, 1, 2"
          maxLength={60}
          keys="1234567890-,"
          check={check}
          onDone={(text) => {
            fill(cratesIn(text) ?? belt);
            setTyping(false);
          }}
          onCancel={() => setTyping(false)}
        />
      )}
    </>
  );
}
