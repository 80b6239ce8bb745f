import type { App } from '../../../app/app';
import type { Press } from '../../../app/input/input';
import type { Drawing } from '../../../app/pacman/drawing';
import { DIRECTIONS, type Direction } from '../../../domain/core/direction';
import { BRUSH_PAGES, BRUSHES } from '../../../domain/pacman/level/brushes';
import { focus } from '../../../ui/focus';
import type { ActionHandlers } from '../../../ui/layers';

const find = (selector: string): HTMLElement | null => document.querySelector<HTMLElement>(selector);
const isOnBoard = (): boolean => document.activeElement === find('.board');

/** How keys and pads work the editor. `onFrame` must be called on every frame, to see a held button come up. */
export function editorShortcuts(
  app: App,
  drawing: Drawing,
  test: () => void,
): { handlers: ActionHandlers; onFrame(): void } {
  let held: 'confirm' | 'erase' | undefined;
  function onFrame(): void {
    if (!held || app.input.isHeld(held)) return;
    held = undefined;
    drawing.endStroke();
  }

  const paint = (action: 'confirm' | 'erase') => (): boolean => {
    if (!isOnBoard()) return false;
    onFrame();
    app.sound.play('ui/change');
    // A line takes one press at each end, and needs no holding.
    if (drawing.drawsLines.value && drawing.stroke.value) drawing.endStroke();
    else drawing.beginStroke(drawing.cursor.value, action === 'erase' ? 'floor' : undefined);
    held = drawing.drawsLines.value ? undefined : action;
    return true;
  };
  // Only a new press moves the focus off the board. A held direction stops at its edge.
  const move =
    (direction: Direction) =>
    ({ isRepeat }: Press): boolean => {
      onFrame();
      return isOnBoard() && (drawing.step(direction) || isRepeat || drawing.stroke.value !== undefined);
    };
  const turnBrush = (by: number) => (): void => {
    drawing.endStroke();
    const place = BRUSHES.indexOf(drawing.brush.value) + by;
    // Back from the wall stays on its page, so that the ghosts are near. Journey's tiles lie ahead.
    drawing.brush.value = (place < 0 ? BRUSH_PAGES[0]?.at(-1) : BRUSHES[place]) ?? 'wall';
    app.sound.play('ui/change', 1 + by / 16);
  };
  const back = (): void => {
    if (drawing.stroke.value) drawing.cancelStroke();
    else focus(find(isOnBoard() ? '.editor-tools .button' : '.board'));
  };
  return {
    onFrame,
    handlers: {
      ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, move(direction)])),
      confirm: paint('confirm'),
      // Backspace means both Erase and Back. Here it goes back.
      erase: (press) => !press.control.actions.includes('back') && paint('erase')(),
      step: turnBrush(1),
      'step-back': turnBrush(-1),
      undo: () => drawing.undo(),
      redo: () => drawing.redo(),
      run: test,
      start: test,
      back,
    },
  };
}
