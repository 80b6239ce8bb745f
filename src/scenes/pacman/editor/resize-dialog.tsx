import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Drawing } from '../../../app/pacman/drawing';
import { resized, SMALLEST_SIDE } from '../../../domain/pacman/level/edits';
import { LIMITS } from '../../../domain/pacman/level/limits';
import type { Grid } from '../../../domain/pacman/level/maze';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Stepper } from '../../../ui/rows';
import { sliding } from '../../../ui/slider';
import { useCommonWords } from '../../../ui/words';
import { SketchPicture } from '../library/sketch';
import { useEditorWords } from './words';

const RANGE = LIMITS.side - SMALLEST_SIDE;

/** Its scale is quadratic, which leaves most of the bar to the usual sizes. */
function SizeBar({
  length,
  onChange,
}: {
  readonly length: number;
  readonly onChange: (length: number) => void;
}): VNode {
  return (
    <span class="size-bar" {...sliding((share) => onChange(SMALLEST_SIDE + Math.round(RANGE * share ** 2)))}>
      <span class="meter">
        <span style={{ transform: `scaleX(${Math.sqrt(Math.max(0, length - SMALLEST_SIDE) / RANGE)})` }} />
      </span>
    </span>
  );
}

export function ResizeDialog({ drawing, onClose }: { readonly drawing: Drawing; readonly onClose: () => void }): VNode {
  const [t, common] = [useEditorWords(), useCommonWords()];
  const [size, setSize] = useState<Grid>(drawing.maze.value);
  const maze = useMemo(() => resized(drawing.maze.value, size), [size]);
  const setSide =
    (side: keyof Grid) =>
    (length: number): void =>
      setSize({ width: size.width, height: size.height, [side]: length });
  const apply = (): void => {
    drawing.change(() => maze);
    onClose();
  };
  return (
    <Dialog
      class="importer resize"
      title={t('resize')}
      onClose={onClose}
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
            onChange={setSide(side)}
          >
            <small>{t(side)}</small>
            <strong>{size[side]}</strong>
            <SizeBar length={size[side]} onChange={setSide(side)} />
          </Stepper>
        ))}
      </div>
    </Dialog>
  );
}
