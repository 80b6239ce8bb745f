import type { ComponentChildren, VNode } from 'preact';
import { Button } from './button';
import { Dialog } from './dialog';
import { Picture } from './picture';
import { useCommonWords } from './words';

interface RefusalProps {
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
  readonly onClose: () => void;
}

/** Says why something that the player has brought is of no use. */
export function Refusal({ title, children, onClose }: RefusalProps): VNode {
  return (
    <Dialog
      rank="file"
      class="refusal"
      crest={<Picture name="ui/warning" />}
      title={title}
      onClose={onClose}
      buttons={
        <Button isDefault onPress={onClose}>
          {useCommonWords()('close')}
        </Button>
      }
    >
      {children}
    </Dialog>
  );
}
