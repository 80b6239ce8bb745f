import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playableLevel } from '../../../app/pacman/courses';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { sizeFault } from '../../../domain/pacman/level/sheet';
import { useApp } from '../../../ui/app-context';
import { overScreen } from '../../../ui/mount';
import { Tile } from '../../../ui/tile';
import { useAwaitedPart, useOptionalPart } from '../../../ui/use-part';
import { openEditor } from '../editor/open-editor';
import { MY_MAZES } from './parts';
import { usePacmanMenuWords } from './words';

export function Tools({ onDone }: { readonly onDone: () => void }): VNode {
  const app = useApp();
  const t = usePacmanMenuWords();
  const { selection } = app;
  const choice = MazeChoice.of(selection);
  const [hasLibrary, showLibrary] = useState(false);
  const library = useAwaitedPart(hasLibrary ? MY_MAZES : undefined, onDone);
  useOptionalPart(MY_MAZES);
  const pacman = selection.gameNamed('pacman');
  const then = (act: () => void) => (): void => {
    act();
    onDone();
  };
  const choosePacman = (): void => pacman && selection.chooseGame(pacman);
  const toggleCoop = (): void => {
    const isCoop = choice.isCoop.value;
    choosePacman();
    choice.isCoop.value = !isCoop;
  };
  const practise = (): void => {
    choosePacman();
    if (pacman) selection.chooseMode(pacman, 'practice');
  };
  // One of the player's own is edited itself, and any other as a copy.
  const edit = (): void => {
    const level = choice.shown;
    const maze = level?.draft ?? (level && playableLevel(level)?.maze);
    if (!level || !maze || sizeFault(maze)) openEditor(app);
    else if (level.source === 'mine') openEditor(app, { maze, origin: level.id });
    else openEditor(app, { maze, strays: level.strays, isSuggestion: !choice.isPicked && level.maze !== undefined });
  };
  return (
    <>
      <Tile picture="ui/people" isOn={choice.isCoop.value} onPress={then(toggleCoop)}>
        {t('coop')}
      </Tile>
      {app.hosting.shows('practice') && (
        <Tile picture="ui/target" onPress={then(practise)}>
          {t('practice')}
        </Tile>
      )}
      {app.hosting.shows('editor') && (
        <Tile picture="ui/pencil" onPress={then(edit)}>
          {t('editor')}
        </Tile>
      )}
      {app.hosting.shows('files') && (
        <Tile picture="ui/folder" onPress={() => showLibrary(true)}>
          {t('myMazes')}
        </Tile>
      )}
      {library && overScreen(<library.MyMazes onClose={onDone} />)}
    </>
  );
}
