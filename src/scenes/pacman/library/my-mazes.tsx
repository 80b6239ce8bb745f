import { forgetMaze, isMazeStored, keepMaze, myMazes, type OwnMaze, ownMaze } from '../../../app/pacman/library';
import { useGrowingCount } from '../../../ui/use-growing-count';
import './library.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { blankMaze } from '../../../domain/pacman/level/edits';
import { useApp } from '../../../ui/app-context';
import { Button, Tool } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { restoreFocus } from '../../../ui/layers';
import { Picture } from '../../../ui/picture';
import { Question } from '../../../ui/question';
import { useCommonWords } from '../../../ui/words';
import { openEditor } from '../editor/open-editor';
import { AskForMaze, RenameMaze, ShareMaze } from './maze-dialogs';
import { SketchPicture } from './sketch';
import { useLibraryWords } from './words';

const TASKS = [
  ['rename', 'name'],
  ['share', 'share'],
  ['delete', 'bin'],
] as const;

type Task = { readonly name: (typeof TASKS)[number][0]; readonly own: OwnMaze } | { readonly name: 'import' };

const ROWS_AT_ONCE = 8;

export function MyMazes({ onClose }: { readonly onClose: () => void }): VNode {
  const app = useApp();
  const [t, common] = [useLibraryWords(), useCommonWords()];
  const [task, setTask] = useState<Task>();
  const mazes = myMazes(app.saves);
  const choice = MazeChoice.of(app.selection);
  const [shown, more] = useGrowingCount(mazes.length, ROWS_AT_ONCE);
  useLayoutEffect(restoreFocus, [mazes.length]);
  const canEdit = app.hosting.shows('editor');
  const endTask = (): void => setTask(undefined);
  const edit = ({ draft, id }: OwnMaze): void => openEditor(app, { maze: draft, origin: id });
  const choose = (own: OwnMaze): void => {
    choice.chooseCustom(own);
    onClose();
  };

  const remove = (own: OwnMaze): void => {
    forgetMaze(app.saves, own.id);

    endTask();
  };
  return (
    <>
      <Dialog
        class="my-mazes"
        title={t('myMazes')}
        onClose={onClose}
        buttons={
          <>
            {canEdit && (
              <Button isDefault onPress={() => openEditor(app, { maze: blankMaze() })}>
                {t('draw')}
              </Button>
            )}
            <Button onPress={() => setTask({ name: 'import' })}>{t('import')}</Button>
            <Button onPress={onClose}>{common('close')}</Button>
          </>
        }
      >
        {mazes.length === 0 && (
          <>
            <Picture name="ui/logo" class="no-mazes" />
            <p>{t('none')}</p>
          </>
        )}
        <ul data-scrolls>
          {mazes.slice(0, shown).map((own) => (
            <li key={own.id}>
              <Button
                class="own-maze"
                isDisabled={!own.maze && !canEdit}
                label={t.plain('choose', own.draft)}
                onPress={() => (own.maze ? choose(own) : edit(own))}
              >
                <SketchPicture maze={own.draft} />
                <span>
                  <bdi>{own.draft.name}</bdi>
                  <small>
                    {own.maze ? `${own.draft.width} × ${own.draft.height}` : t('hasErrors')}
                    {!isMazeStored(app.saves, own.id) && [' · ', t('notSaved')]}
                  </small>
                </span>
              </Button>
              {canEdit && <Tool picture="pencil" label={t.plain('edit', own.draft)} onPress={() => edit(own)} />}
              {TASKS.map(
                ([name, picture]) =>
                  app.hosting.shows(name) && (
                    <Tool
                      key={name}
                      picture={picture}
                      label={t.plain(name, own.draft)}
                      onPress={() => setTask({ name, own })}
                    />
                  ),
              )}
            </li>
          ))}
          {more && <li ref={more} />}
        </ul>
      </Dialog>
      {task?.name === 'import' && <AskForMaze onClose={endTask} />}
      {task?.name === 'share' && <ShareMaze maze={task.own.draft} onClose={endTask} />}
      {task?.name === 'rename' && (
        <RenameMaze
          maze={task.own.draft}
          onRename={(maze) =>
            keepMaze(app.saves, { ...(ownMaze(app.saves, task.own.id)?.draft ?? maze), name: maze.name }, task.own)
          }
          onClose={endTask}
        />
      )}
      {task?.name === 'delete' && (
        <Question title={t('deleteQuestion')} lastingYes={t('deleteIt')} onYes={() => remove(task.own)} onNo={endTask}>
          <bdi>{task.own.draft.name}</bdi>
        </Question>
      )}
    </>
  );
}
