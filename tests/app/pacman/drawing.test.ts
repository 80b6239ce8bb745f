import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Drawing } from '../../../src/app/pacman/drawing';
import { keepMaze, myMazes } from '../../../src/app/pacman/library';
import { blankMaze, lineBetween, resized } from '../../../src/domain/pacman/level/edits';
import { fillWithDots } from '../../../src/domain/pacman/level/fill';
import { readLevel, straysOf } from '../../../src/domain/pacman/level/read-level';
import { writeLevelText } from '../../../src/domain/pacman/level/text/write-text';
import { memoryStore, testApp } from '../../support/apps';
import { drawn, mazeOf } from '../../support/mazes';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const rowsOf = (maze) =>
  writeLevelText({ ...maze, name: '' })
    .trimEnd()
    .split('\n');

function desk(store = memoryStore(), maze = undefined, tabs = undefined) {
  const { saves } = testApp(store).app;
  const drawing = new Drawing(saves, () => 'Maze', tabs);
  if (maze) drawing.open({ maze });
  const stroke = (brush, first, ...cells) => {
    drawing.beginStroke(first, brush);
    for (const cell of cells) drawing.moveTo(cell);
    drawing.endStroke();
    vi.runOnlyPendingTimers();
  };
  return {
    saves,
    drawing,
    stroke,
    rows: () => rowsOf(drawing.maze.value),
    names: () => myMazes(saves).map(({ draft }) => draft.name),
  };
}

describe('the editor', () => {
  it('draws lines that can be walked', () => {
    const grid = { width: 12, height: 9 };
    fc.assert(
      fc.property(fc.nat(107), fc.nat(107), (from, to) => {
        const line = lineBetween(grid, from, to);
        expect([line[0], line.at(-1)]).toEqual([from, to]);
        expect(line.slice(1).every((cell, index) => [1, 12].includes(Math.abs(cell - line[index])))).toBe(true);
      }),
    );
  });

  it('keeps only the last position of a line, and undoes it in one step', () => {
    const { drawing, stroke, rows } = desk(undefined, blankMaze(7, 5));
    drawing.drawsLines.value = true;
    stroke('dot', 8, 22, 12);
    expect(rows().slice(1, 4)).toEqual(['X.....X', 'X  *  X', 'X     X']);
    drawing.undo();
    expect(drawing.maze.value).toEqual(blankMaze(7, 5));
    drawing.redo();
    expect(rows()[1]).toBe('X.....X');
  });

  it('mirrors all but the players, of whom there are at most two', () => {
    const { drawing, stroke, rows } = desk(undefined, blankMaze(7, 5));
    drawing.symmetry.value = 'both';
    stroke('pill', 8);
    stroke('player', 16, 15);
    stroke('player-2', 18);
    stroke('player-2', 19);
    expect(rows().slice(1, 4)).toEqual(['Xp   pX', 'X*   *X', 'Xp   pX']);
  });

  it('fills only what Pacman can reach', () => {
    expect(rowsOf(fillWithDots(mazeOf(['XXXXXXX', 'X*. = X', 'XXXXXXX'])))[1]).toBe('X*..= X');
  });

  it('moves the outer wall when the size changes', () => {
    const maze = mazeOf(['XXXX', ' *.', 'XXXX']);
    expect(rowsOf(resized(maze, { width: 6, height: 4 }))).toEqual(['XXXXXX', ' *.', 'X    X', 'XXXXXX']);
    expect(resized(resized(maze, { width: 9, height: 9 }), maze)).toEqual(maze);
  });

  it('has its draft again after a reload', () => {
    const store = memoryStore();
    const first = desk(store, blankMaze(5, 3));
    first.stroke('dot', 6);
    expect(desk(store).rows()).toEqual(['XXXXX', 'X.* X', 'XXXXX']);
  });

  it('writes the save once for strokes in quick succession, and at once when it is left', () => {
    const store = memoryStore();
    const { drawing } = desk(store, blankMaze(5, 3));
    const writes = vi.spyOn(store, 'setItem');
    for (const cell of [6, 8]) {
      drawing.beginStroke(cell, 'dot');
      drawing.endStroke();
    }
    expect(writes).not.toHaveBeenCalled();
    drawing.storeDraft();
    vi.runOnlyPendingTimers();
    expect(writes).toHaveBeenCalledOnce();
    expect(desk(store).rows()).toEqual(['XXXXX', 'X.*.X', 'XXXXX']);
  });

  it('loses neither draft of two tabs', () => {
    const store = memoryStore();
    desk(store, blankMaze(5, 3));
    const [one, other] = [desk(store), desk(store)];
    one.stroke('dot', 6);
    other.stroke('pill', 8);
    const { rows, saves } = desk(store);
    expect([rows()[1], myMazes(saves).map(({ draft }) => rowsOf(draft)[1])]).toEqual(['X *pX', ['X.* X']]);
  });

  it('puts unsaved work in My mazes before it opens another maze', () => {
    const { drawing, stroke, names } = desk(undefined, blankMaze(5, 3));
    drawing.open({ maze: blankMaze() });
    expect(names()).toEqual([]);
    stroke('dot', 30);
    drawing.open({ maze: blankMaze() });
    expect(names()).toEqual(['Maze 1']);
  });

  it('saves over the maze that it opened, and over no other', () => {
    const { saves, drawing, stroke, names } = desk();
    const [one] = ['One', 'Two', 'Two'].map((name) => keepMaze(saves, { ...blankMaze(5, 3), name }));
    drawing.open({ maze: one.draft, origin: one.id });
    stroke('dot', 6);
    drawing.save();
    expect([names(), myMazes(saves).map(({ maze }) => maze !== undefined)]).toEqual([
      ['One', 'Two'],
      [true, false],
    ]);
  });
});

describe('the marks on typing errors', () => {
  function withTypos(store) {
    const reading = readLevel('XXXXXXX\nX*q qXq\nXXXXXXX');
    const tab = desk(store);
    tab.drawing.open({ maze: reading.draft, strays: straysOf(reading), isChanged: true });
    return tab;
  }
  const marked = ({ drawing }) => [...drawing.draft.value.strays.keys()];

  it('are there again after a reload, and after the next', () => {
    const store = memoryStore();
    withTypos(store).stroke('floor', 9);
    desk(store);
    expect(desk(store).drawing.draft.value.strays).toEqual(
      new Map([
        [11, 'q'],
        [13, 'q'],
      ]),
    );
  });

  it('go where dots are filled in, and come back with Undo', () => {
    const tab = withTypos();
    tab.drawing.change(fillWithDots);
    expect(marked(tab)).toEqual([13]);
    tab.drawing.undo();
    expect(marked(tab)).toEqual([9, 11, 13]);
  });

  it('go under a reflection', () => {
    const tab = withTypos();
    tab.drawing.symmetry.value = 'across';
    tab.stroke('wall', 9);
    expect(marked(tab)).toEqual([13]);
  });
});

describe('a maze stays one maze', () => {
  function withMaze() {
    const store = memoryStore();
    const tab = desk(store);
    const own = keepMaze(tab.saves, { ...blankMaze(5, 3), name: 'One' });
    const edit = (drawing = tab.drawing) => drawing.open({ maze: own.draft, origin: own.id });
    edit();
    tab.stroke('dot', 6);
    return {
      ...tab,
      store,
      own,
      edit,
      kept: () => myMazes(tab.saves).map(({ name, draft }) => [name, rowsOf(draft)[1]]),
    };
  }

  it('through Save, Undo, a stroke and Save', () => {
    const { drawing, stroke, names } = desk(undefined, blankMaze(5, 3));
    stroke('dot', 6);
    drawing.save();
    drawing.undo();
    stroke('pill', 8);
    drawing.save();
    expect([names(), drawing.isKept]).toEqual([['Maze 1'], true]);
  });

  it('when it is edited, left and edited again', () => {
    const { drawing, edit, kept } = withMaze();
    edit();
    drawing.save();
    expect(kept()).toEqual([['One', 'X.* X']]);
  });

  it('when it is renamed in the list and then saved from the editor, also after a reload', () => {
    const { saves, store, own, kept } = withMaze();
    keepMaze(saves, { ...own.draft, name: 'Two' }, own);
    desk(store).drawing.save();
    saves.refresh();
    expect(kept()).toEqual([['Two', 'X.* X']]);
  });

  it('when its link is opened again and again, with no name or a taken one', () => {
    const { saves, names } = desk();
    for (const maze of [drawn(1), drawn(2, 'Maze 1'), drawn(1), drawn(2, 'Maze 1')])
      keepMaze(saves, maze, { unnamed: 'Maze' });
    expect(names()).toEqual(['Maze 1', 'Maze 1 (2)']);
  });

  it('but unsaved changes that are pushed aside get a name of their own', () => {
    const { drawing, kept } = withMaze();
    drawing.open({ maze: blankMaze() });
    expect(kept()).toEqual([
      ['One', 'X * X'],
      ['One (2)', 'X.* X'],
    ]);
  });

  it('but two tabs that redraw it each keep their work', () => {
    const { drawing, saves, store, edit, kept } = withMaze();
    const other = desk(store, undefined, { open: [saves.visit] });
    edit(other.drawing);
    other.stroke('pill', 8);
    other.drawing.save();
    drawing.save();
    expect(kept()).toEqual([
      ['One', 'X *pX'],
      ['One (2)', 'X.* X'],
    ]);
  });
});

it('an import that was opened in the editor is kept when a new maze begins', () => {
  const { drawing, names } = desk();
  drawing.open({ maze: drawn(1, 'Brought'), isChanged: true });
  drawing.open({ maze: blankMaze() });
  expect(names()).toEqual(['Brought']);
});

it("a second tab leaves an open tab's draft alone, and each finds its own after a reload", () => {
  const store = memoryStore();
  const first = desk(store, blankMaze(5, 3));
  first.stroke('dot', 6);
  const second = desk(store, undefined, { open: [first.saves.visit] });
  expect([second.drawing.maze.value, second.names()]).toEqual([blankMaze(), []]);
  second.stroke('dot', 30);
  expect(desk(store, undefined, { open: [], before: first.saves.visit }).rows()[1]).toBe('X.* X');
});
