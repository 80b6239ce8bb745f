import { grantBadge } from '../../../app/badges/grant-badge';
import type { Drawing, MazeToEdit } from '../../../app/pacman/drawing';
import { isMazeStored, ownMaze } from '../../../app/pacman/library';
import { AskForMaze, announceKept, NotSaved, RenameMaze, ShareMaze } from '../library/maze-dialogs';
import '../library/library.css';
import './editor.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../../app/app';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { blankMaze, SYMMETRIES } from '../../../domain/pacman/level/edits';
import { fillWithDots } from '../../../domain/pacman/level/fill';
import { generateMaze, SMALLEST_SIZE, USUAL_SIZE } from '../../../domain/pacman/level/generator';
import type { Maze } from '../../../domain/pacman/level/maze';
import { useApp } from '../../../ui/app-context';
import { Button, Tool } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Hints } from '../../../ui/hints';
import { Picture } from '../../../ui/picture';
import { useLayer } from '../../../ui/use-layer';
import { useCommonWords } from '../../../ui/words';
import { useLibraryWords } from '../library/words';
import { Board } from './board';
import { Palette } from './palette';
import { ResizeDialog } from './resize-dialog';
import { editorShortcuts } from './shortcuts';
import { Verdict } from './verdict';
import { useEditorWords } from './words';

type Task = 'file' | 'rename' | 'resize' | 'import' | 'share' | 'not-saved';

export function openInEditor(app: App, drawing: Drawing, maze?: MazeToEdit): void {
  if (maze) drawing.open(maze);
  else drawing.catchUp();
  if (drawing.rescued) announceKept(app, drawing.rescued);
  drawing.rescued = undefined;
}

interface EditorScreenProps {
  readonly drawing: Drawing;
  readonly onTest: (maze: Maze) => void;
  readonly onFrame: (run: () => void) => void;
}

export function EditorScreen({ drawing, onTest, onFrame }: EditorScreenProps): VNode {
  const app = useApp();
  const [t, library, common] = [useEditorWords(), useLibraryWords(), useCommonWords()];
  const [task, setTask] = useState<Task>();
  const [isZoomFlipped, flipZoom] = useState(false);
  /** The name of the tool last touched, since its button shows only a picture. */
  const [tip, setTip] = useState<string | null>();
  const maze = drawing.maze.value;
  const symmetry = drawing.symmetry.value;
  const endTask = (): void => setTask(undefined);
  const test = (): void => {
    drawing.endStroke();
    if (drawing.isPlayable.value) onTest(drawing.maze.value);
    else app.sound.play('ui/refuse');
  };
  const leave = (): void => {
    const choice = MazeChoice.of(app.selection);
    const own = ownMaze(app.saves, drawing.draft.value.origin);
    if (own) choice.chooseCustom(own);
    choice.isPicked = false;
    app.navigation.openMenu();
  };
  const save = (): void => {
    const kept = drawing.save();
    if (isMazeStored(app.saves, kept.id)) announceKept(app, kept);
    else setTask('not-saved');
    grantBadge(app.saves, 'own-maze');
  };
  const begin = (draft: MazeToEdit): void => {
    openInEditor(app, drawing, draft);
    endTask();
  };
  const [shortcuts] = useState(() => {
    const made = editorShortcuts(app, drawing, test);
    onFrame(made.onFrame);
    return made;
  });
  const showTip = ({ target }: Event): void => {
    const button = (target as Element).closest('.editor-tools .button');
    // Deferred, since the press may change the button's label.
    setTimeout(() => setTip(button?.ariaLabel));
  };
  const randomSeed = (): number => Math.abs(app.seeds.next() % 999_999) + drawing.past.value.length;
  // At the draft's own size, once that is larger than a new maze.
  const generatedSize = maze.width > blankMaze().width && maze.height >= SMALLEST_SIZE.height ? maze : USUAL_SIZE;
  const isKept = !drawing.stroke.value && drawing.isKept && isMazeStored(app.saves, drawing.draft.value.origin);
  return (
    <>
      {/* biome-ignore lint/a11y: these handlers only listen to events that bubble up from its buttons */}
      <div ref={useLayer('screen', shortcuts.handlers)} class="editor" onFocusIn={showTip} onClick={showTip}>
        <h1 class="unseen">{t('title')}</h1>
        <div class="editor-bar">
          <Tool picture="home" label={common.plain('menu')} onPress={leave} />
          <Button
            class="maze-name"
            label={library.plain('rename', { name: maze.name || library.plain('unnamed') })}
            onPress={() => setTask('rename')}
          >
            <bdi>{maze.name || library('unnamed')}</bdi>
            <Picture name="ui/pencil" />
          </Button>
          <Tool
            picture="undo"
            label={t.plain('undo')}
            isDisabled={drawing.past.value.length === 0}
            onPress={() => drawing.undo()}
          />
          <Tool
            picture="undo"
            isMirrored
            label={t.plain('redo')}
            isDisabled={drawing.future.value.length === 0}
            onPress={() => drawing.redo()}
          />
          <Tool picture="more" label={t.plain('file')} onPress={() => setTask('file')} />
        </div>
        <Palette drawing={drawing} />
        <Board drawing={drawing} isZoomFlipped={isZoomFlipped} />
        <div class="editor-tools">
          <Tool picture="fill" label={t.plain('fill')} onPress={() => drawing.change(fillWithDots)} />
          <Tool
            picture="line"
            label={t.plain('lines')}
            isOn={drawing.drawsLines.value}
            onPress={() => {
              drawing.drawsLines.value = !drawing.drawsLines.value;
            }}
          />
          <Tool
            picture={symmetry === 'both' ? 'mirror-both' : 'mirror'}
            label={t.plain(`mirror ${symmetry}`)}
            isOn={symmetry !== 'none'}
            onPress={() => {
              drawing.symmetry.value = SYMMETRIES[SYMMETRIES.indexOf(symmetry) + 1] ?? 'none';
            }}
          />
          <Tool picture="resize" label={t.plain('resize')} onPress={() => setTask('resize')} />
          <Tool picture="zoom" label={t.plain('zoom')} isOn={isZoomFlipped} onPress={() => flipZoom(!isZoomFlipped)} />
        </div>
        <div class="editor-actions">
          <Button isDisabled={isKept} onPress={save}>
            {t(isKept ? 'saved' : 'save')}
          </Button>
          <Button isDefault isDisabled={!drawing.isPlayable.value} onPress={test}>
            {t('test')}
          </Button>
        </div>
        <div class="editor-line">
          <span>
            <b>{library(drawing.brush.value)}</b>
            {tip && ` · ${tip}`}
          </span>
          <Verdict drawing={drawing} />
        </div>
        <Hints
          items={[
            ['confirm', t('paint')],
            ['erase', t('erase')],
            ['steps', t('brush')],
            ['back', t('tools')],
            ['undo', t('undo')],
            ['run', t('testPlay')],
          ]}
        />
      </div>
      {task === 'file' && (
        <Dialog
          class="pause"
          title={t('title')}
          onClose={endTask}
          buttons={
            <>
              {app.hosting.shows('share') && (
                <Button isDefault onPress={() => setTask('share')}>
                  {t('share')}
                </Button>
              )}
              <Button onPress={() => begin({ maze: blankMaze() })}>{library('draw')}</Button>
              <Button onPress={() => begin({ maze: generateMaze(randomSeed(), generatedSize) })}>{t('random')}</Button>
              <Button onPress={() => setTask('import')}>{library('import')}</Button>
              <Button onPress={endTask}>{common('close')}</Button>
            </>
          }
        />
      )}
      {task === 'rename' && (
        <RenameMaze maze={maze} onRename={(next) => drawing.change(() => next)} onClose={endTask} />
      )}
      {task === 'not-saved' && <NotSaved maze={maze} onExport={() => setTask('share')} onClose={endTask} />}
      {task === 'resize' && <ResizeDialog drawing={drawing} onClose={endTask} />}
      {task === 'import' && <AskForMaze onClose={endTask} />}
      {task === 'share' && <ShareMaze maze={maze} onClose={endTask} />}
    </>
  );
}
