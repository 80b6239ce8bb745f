import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Picture } from '../../../ui/picture';
import { useCommonWords } from '../../../ui/words';

/** For a search that the player waits for. Like loading, it shows only if it takes a moment. */
export function BusyDialog({
  title,
  onCancel,
}: {
  readonly title: ComponentChildren;
  readonly onCancel: () => void;
}): VNode {
  return (
    <Dialog
      rank="file"
      class="loading"
      crest={<Picture name="robot-lab/r2d2" />}
      title={title}
      on={{ back: onCancel, pause: onCancel }}
      buttons={<Button onPress={onCancel}>{useCommonWords()('cancel')}</Button>}
    >
      <div class="progress" />
    </Dialog>
  );
}
