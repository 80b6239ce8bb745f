import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Drawing } from '../../../app/pacman/drawing';
import type { Point } from '../../../domain/core/direction';
import { withMirrors } from '../../../domain/pacman/level/edits';
import { pointOf } from '../../../domain/pacman/level/maze';
import { paintSketch } from '../../../engine/pacman/tilemap/paint-sketch';
import { pixelRatio } from '../../../engine/screen-area';
import { useApp } from '../../../ui/app-context';
import { focus } from '../../../ui/focus';
import { marksOf } from '../library/sketch';
import { useLibraryWords } from '../library/words';
import { useCanvas } from '../use-canvas';
import { Viewport } from './viewport';
import { useEditorWords } from './words';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** The maze to paint on. One finger or the left button paints, the right one erases, and two fingers or the wheel scroll. */
export function Board({
  drawing,
  isZoomFlipped,
}: {
  readonly drawing: Drawing;
  readonly isZoomFlipped: boolean;
}): VNode {
  const app = useApp();
  const { maze, strays } = drawing.draft.value;
  const cursor = drawing.cursor.value;
  const [{ view, pointers }] = useState(() => ({ view: new Viewport(), pointers: new Map<number, Point>() }));
  // The cursors are HTML, and must follow when the view changes.
  const [, setShown] = useState('');
  const showView = (): void => setShown(`${view.size} ${view.corner.x} ${view.corner.y}`);
  const device = app.input.device.value;
  useMemo(() => (device === 'keyboard' || device === 'pad') && view.reveal(cursor), [cursor]);
  const problems = drawing.problems.value;
  const marks = useMemo(() => marksOf(problems), [problems]);
  const canvas = useCanvas(
    (context) => {
      view.fit(maze, context.canvas, pixelRatio(), isZoomFlipped, cursor);
      paintSketch(context, { maze, marks, strays }, view.size, view.corner);
      showView();
    },
    [maze, marks, strays, isZoomFlipped, view.corner.x, view.corner.y],
  );

  const pan = (x: number, y: number): void => {
    view.pan(x, y);
    showView();
  };
  const pointOfEvent = ({ offsetX, offsetY }: PointerEvent): Point => ({
    x: offsetX * pixelRatio(),
    y: offsetY * pixelRatio(),
  });
  const onDown = (event: PointerEvent): void => {
    const board = event.currentTarget as HTMLElement;
    const { cell, isInside } = view.cellAt(pointOfEvent(event));
    focus(board);
    board.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOfEvent(event));
    if (pointers.size > 1) drawing.cancelStroke();
    else if (isInside && event.button !== MIDDLE_BUTTON) {
      drawing.beginStroke(cell, event.button === RIGHT_BUTTON ? 'floor' : undefined);
      app.sound.play('ui/change');
    }
  };
  const onMove = (event: PointerEvent): void => {
    const [from, to] = [pointers.get(event.pointerId), pointOfEvent(event)];
    const { cell } = view.cellAt(to);
    if (from) pointers.set(event.pointerId, to);
    if (from && !drawing.stroke.value) pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    else if (cell !== drawing.cursor.value && (from || device === 'mouse')) drawing.moveTo(cell);
  };
  const onUp = ({ pointerId }: PointerEvent): void => {
    if (pointers.delete(pointerId)) drawing.endStroke();
  };

  const { x, y } = pointOf(maze, cursor);
  const label = useEditorWords().plain('board', {
    x: x + 1,
    y: y + 1,
    cell: useLibraryWords().plain(maze.cells[cursor] ?? 'floor'),
  });
  const pixels = (length: number): string => `${length / pixelRatio()}px`;
  return (
    <div
      class="board"
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads paint while it has the focus
      tabIndex={0}
      aria-label={label}
      data-first
      onPointerDown={onDown}
      onPointerMove={onMove}
      onPointerUp={onUp}
      onPointerCancel={onUp}
      onContextMenu={(event) => event.preventDefault()}
      onWheel={(event) => pan(-event.deltaX, -event.deltaY)}
    >
      <canvas ref={canvas} class="sketch" />
      {withMirrors(maze, cursor, drawing.brush.value, drawing.symmetry.value).map(([cell], index) => (
        <i
          key={index}
          style={{
            left: pixels(view.cornerOf(cell).x),
            top: pixels(view.cornerOf(cell).y),
            width: pixels(view.size),
          }}
        />
      ))}
    </div>
  );
}
