import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button';
import { Dialog } from './dialog';
import { useCommonWords } from './words';

interface QuestionProps {
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
  /** The words for a yes that cannot be taken back. "No" then has the focus. */
  readonly lastingYes?: ComponentChildren;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

export function Question({ title, children, lastingYes, onYes, onNo }: QuestionProps): VNode {
  const t = useCommonWords();
  return (
    <Dialog
      rank="file"
      class="quit"
      title={title}
      onClose={onNo}
      buttons={
        <>
          <Button isDefault={!lastingYes} onPress={onYes}>
            {lastingYes ?? t('yes')}
          </Button>
          <Button isDefault={Boolean(lastingYes)} onPress={onNo}>
            {t('no')}
          </Button>
        </>
      }
    >
      <p>{children}</p>
    </Dialog>
  );
}
