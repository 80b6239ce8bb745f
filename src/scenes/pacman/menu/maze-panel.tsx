import type { VNode } from 'preact';
import { createPortal } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../app/pacman/level';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { sizeFault } from '../../../domain/pacman/level/sheet';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { elementById } from '../../../ui/mount';
import { Picture } from '../../../ui/picture';
import { useAwaitedPart, useLatePart } from '../../../ui/use-part';
import { openEditor } from '../editor/open-editor';
import type { MazeMenuProps } from './maze-menu';
import { MAZE_PREVIEW, MAZE_PROBLEMS, MY_MAZES } from './parts';
import { usePacmanMenuWords } from './words';

function Problems({ problems }: Pick<Level, 'problems'>): VNode | undefined {
  const loaded = useLatePart(MAZE_PROBLEMS);
  return loaded && <loaded.LevelProblems problems={problems} />;
}

export function MazeTools({ level }: { readonly level: Level | undefined }): VNode {
  const app = useApp();
  const t = usePacmanMenuWords();
  const choice = MazeChoice.of(app.selection);
  const { isCoop } = choice;
  const [hasLibrary, showLibrary] = useState(false);
  const library = useAwaitedPart(hasLibrary ? MY_MAZES : undefined, () => showLibrary(false));
  // One of the player's own is edited itself, and any other as a copy.
  const edit = (): void => {
    const maze = level?.draft ?? (level && MAZE_PREVIEW.value?.playableLevel(level)?.maze);
    if (!level || !maze || sizeFault(maze)) openEditor(app);
    else if (level.source === 'mine') openEditor(app, { maze, origin: level.id });
    else openEditor(app, { maze, strays: level.strays, isSuggestion: !choice.isPicked && level.maze !== undefined });
  };
  const toggleCoop = (): void => {
    isCoop.value = !isCoop.value;
  };
  return (
    <div class="maze-tools">
      <Button isOn={isCoop.value} onPress={toggleCoop}>
        <Picture name="ui/people" />
        <small>{t('coop')}</small>
      </Button>
      <Button onPress={() => showLibrary(true)}>
        <Picture name="ui/folder" />
        <small>{t('myMazesShort')}</small>
      </Button>
      <Button label={t.plain('editor')} onPress={edit}>
        <Picture name="ui/pencil" />
        <small>{t('editor')}</small>
      </Button>
      {library && createPortal(<library.MyMazes onClose={() => showLibrary(false)} />, elementById('screen'))}
    </div>
  );
}

/** The menu's look at the chosen maze, beside the buttons for co-op and the player's own mazes. */
export function MazePanel({ menu }: MazeMenuProps): VNode {
  const choice = MazeChoice.of(useApp().selection);
  const level = choice.levelAmong(menu.numbered);
  const preview = useLatePart(MAZE_PREVIEW);
  const isBroken = level && !level.maze && level.mazeSeed === undefined;
  return (
    <div class="maze-panel">
      <div>
        {isBroken ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads need the focus here in order to scroll
          <div class="broken-maze" role="alert" tabIndex={0} data-scrolls>
            <Picture name="pacman/dumb-ghost" class="culprit" />
            <strong>{choice.custom.value ? level.name : level.id}</strong>
            <Problems problems={level.problems} />
          </div>
        ) : (
          level &&
          preview && (
            <preview.MazePreview level={level} menu={menu}>
              {level.problems.length > 0 && <Problems problems={level.problems} />}
            </preview.MazePreview>
          )
        )}
      </div>
      <MazeTools level={level} />
    </div>
  );
}
