import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Drawing } from '../../../app/pacman/drawing';
import { resized, SMALLEST_SIDE } from '../../../domain/level/edits';
import { LIMITS } from '../../../domain/level/limits';
import type { Grid } from '../../../domain/level/maze';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Stepper } from '../../../ui/rows';
import { useCommonWords } from '../../../ui/words';
import { SketchPicture } from '../library/sketch';
import { useEditorWords } from './words';

export function ResizeDialog({ drawing, onClose }: { readonly drawing: Drawing; readonly onClose: () => void }): VNode {
  const [t, common] = [useEditorWords(), useCommonWords()];
  const [size, setSize] = useState<Grid>(drawing.maze.value);
  const maze = useMemo(() => resized(drawing.maze.value, size), [size]);
  const apply = (): void => {
    drawing.change(() => maze);
    onClose();
  };
  return (
    <Dialog
      class="importer resize"
      title={t('resize')}
      on={{ back: onClose, pause: onClose }}
      buttons={
        <>
          <Button isDefault onPress={apply}>
            {common('done')}
          </Button>
          <Button onPress={onClose}>{common('cancel')}</Button>
        </>
      }
    >
      <SketchPicture maze={maze} />
      <div data-scrolls data-first-within>
        {(['width', 'height'] as const).map((side) => (
          <Stepper
            key={side}
            label={t.plain(side)}
            valueText={String(size[side])}
            previousLabel={`${t.plain(side)}: ${t.plain('less')}`}
            nextLabel={`${t.plain(side)}: ${t.plain('more')}`}
            value={size[side]}
            min={SMALLEST_SIDE}
            max={LIMITS.side}
            onChange={(length) => setSize({ width: size.width, height: size.height, [side]: length })}
          >
            <small>{t(side)}</small>
            <strong>{size[side]}</strong>
          </Stepper>
        ))}
      </div>
    </Dialog>
  );
}
