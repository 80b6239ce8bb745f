import './menu-panels.css';
import { createPortal, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { myMazes } from '../../app/pacman/library';
import { cellsOf, type Maze } from '../../domain/level/maze';
import { pacmanReach } from '../../domain/level/paths';
import { sizeFault } from '../../domain/level/sheet';
import { areaOf } from '../../engine/stage';
import { paintPreview } from '../../engine/tilemap/paint-preview';
import { Plan } from '../../engine/tilemap/plan';
import { look } from '../../theme/look';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { formatTime } from '../../ui/format';
import { LevelProblems } from '../../ui/level-problems';
import { elementById } from '../../ui/mount';
import { Picture } from '../../ui/picture';
import { Stepper } from '../../ui/rows';
import { GameCard } from '../common/game-card';
import { MyMazes } from './library/my-mazes';
import { straysOf } from './library/sketch';
import { useLibraryWords } from './library/words';
import { LEVELS, type Level, levelOf, openEditor, recordKey } from './mazes';
import { usePacmanWords } from './words';

export function PacmanCard(): VNode {
  return (
    <GameCard words={usePacmanWords()} art="chase">
      <Picture name="pacman/dumb-ghost" class="chase-ghost" />
      <Picture name="pacman/smart-ghost" class="chase-ghost" />
      <Picture name="pacman/player" class="chase-hero" />
      <span class="chase-dots" />
      <Picture name="pacman/green-pill" class="chase-pill" />
    </GameCard>
  );
}

export function MazeOptions(): VNode | null {
  const app = useApp();
  const [t, library] = [usePacmanWords(), useLibraryWords()];
  const { level, custom } = app.choice.value;
  const customs = myMazes(app.saves);
  const number = custom ? LEVELS.length + 1 + customs.findIndex(({ id }) => id === custom.id) : level;
  const name = levelOf(app.choice.value)?.name;
  if (name === undefined) return null;
  return (
    <Stepper
      label={t.plain('maze')}
      valueText={name}
      previousLabel={t.plain('previousMaze')}
      nextLabel={t.plain('nextMaze')}
      value={number}
      max={LEVELS.length + customs.length}
      onChange={(next) =>
        app.choose(next > LEVELS.length ? { custom: customs[next - LEVELS.length - 1] } : { level: next })
      }
    >
      <small>{custom ? library('myMazes') : t('mazeOf', { number: level, count: LEVELS.length })}</small>
      <strong>
        <bdi>{name}</bdi>
      </strong>
    </Stepper>
  );
}

export function MazePreview(): VNode {
  const app = useApp();
  const t = useLibraryWords();
  const [hasLibrary, showLibrary] = useState(false);
  const level = levelOf(app.choice.value);
  // A maze with errors opens for mending. Otherwise the editor goes on with its draft.
  const edit = (): void =>
    openEditor(
      app,
      level?.draft && !level.maze && !sizeFault(level.draft)
        ? { maze: level.draft, origin: app.choice.value.custom?.id, strays: straysOf(level) }
        : undefined,
    );
  return (
    <div class="maze-panel">
      <div>
        {level?.maze && <MazePicture key={level.id} level={level} maze={level.maze} />}
        {level && !level.maze && (
          <div class="broken-maze" role="alert">
            <Picture name="pacman/dumb-ghost" class="culprit" />
            <strong>{app.choice.value.custom ? level.name : level.id}</strong>
            <LevelProblems problems={level.problems} />
          </div>
        )}
        {level?.maze && level.problems.length > 0 && <LevelProblems problems={level.problems} />}
        {level?.maze && <MazeFacts maze={level.maze} />}
      </div>
      <div class="maze-tools">
        <Button label={t.plain('myMazes')} onPress={() => showLibrary(true)}>
          <Picture name="ui/folder" />
          <small>{t('myMazes')}</small>
        </Button>
        <Button label={t.plain('editor')} onPress={edit}>
          <Picture name="ui/pencil" />
          <small>{t('editor')}</small>
        </Button>
      </div>
      {hasLibrary && createPortal(<MyMazes onClose={() => showLibrary(false)} />, elementById('screen'))}
    </div>
  );
}

function MazePicture({ level, maze }: { readonly level: Level; readonly maze: Maze }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element?.parentElement) return undefined;
    const frame = element.parentElement;
    const plan = new Plan(maze);
    const observer = new ResizeObserver(() => {
      const { width, height } = areaOf(frame);
      paintPreview(element, plan, level.wallColour, width, height);
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [maze, look.value]);
  return (
    <div class="maze-picture" role="img" aria-label={usePacmanWords().plain('mazePreview', level)}>
      <canvas ref={canvas} />
    </div>
  );
}

function MazeFacts({ maze }: { readonly maze: Maze }): VNode {
  const app = useApp();
  const t = usePacmanWords();
  const dots = useMemo(() => cellsOf(maze, 'dot').filter(pacmanReach(maze)).length, [maze]);
  const smart = cellsOf(maze, 'smart-ghost').length;
  const dumb = cellsOf(maze, 'dumb-ghost').length;
  const record = app.saves.record(recordKey(maze, app.choice.value.difficulty, app.settings.speed));
  return (
    <ul class="chips">
      <li>{dots === 1 ? t('oneDot') : t('dotCount', { count: dots })}</li>
      {smart > 0 && <li>{t('smartCount', { count: smart })}</li>}
      {dumb > 0 && <li>{t('dumbCount', { count: dumb })}</li>}
      <li class="record">
        {record === undefined ? t('noBestTime') : t('bestTime', { time: formatTime(record, app.language.value) })}
      </li>
    </ul>
  );
}
