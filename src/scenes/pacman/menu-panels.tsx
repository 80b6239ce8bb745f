import './menu-panels.css';
import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { highScores } from '../../app/pacman/high-scores';
import { type Cell, cellsOf, type Maze, type Meaning } from '../../domain/level/maze';
import { pacmanReach } from '../../domain/level/paths';
import { sizeFault } from '../../domain/level/sheet';
import { Grounds } from '../../domain/pacman/arcade/grounds';
import { PERSONALITIES } from '../../domain/pacman/ghost';
import { areaOf } from '../../engine/stage';
import { art } from '../../engine/textures';
import { paintPreview } from '../../engine/tilemap/paint-preview';
import { Plan } from '../../engine/tilemap/plan';
import { ghostPicture } from '../../entities/pacman/ghost-sprite';
import { playerPicture } from '../../entities/pacman/pacman-sprite';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { formatTime } from '../../ui/format';
import { LevelProblems } from '../../ui/level-problems';
import { elementById } from '../../ui/mount';
import { Picture } from '../../ui/picture';
import { GameCard } from '../common/game-card';
import { MyMazes } from './library/my-mazes';
import { straysOf } from './library/sketch';
import { useLibraryWords } from './library/words';
import { type Level, levelOf, openEditor, recordKey, tableKey, wallColourOf } from './mazes';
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

export function MazePreview(): VNode {
  const app = useApp();
  const t = useLibraryWords();
  const [hasLibrary, showLibrary] = useState(false);
  const level = levelOf(app.choice.value);
  const { isCoop = false } = app.choice.value;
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
        {level?.maze && <MazePicture key={level.id} name={level.name} maze={level.maze} />}
        {level && !level.maze && (
          <div class="broken-maze" role="alert">
            <Picture name="pacman/dumb-ghost" class="culprit" />
            <strong>{app.choice.value.custom ? level.name : level.id}</strong>
            <LevelProblems problems={level.problems} />
          </div>
        )}
        {level?.maze && level.problems.length > 0 && <LevelProblems problems={level.problems} />}
        {level?.maze && <MazeFacts level={level} maze={level.maze} />}
      </div>
      <div class="maze-tools">
        <Button isOn={isCoop} onPress={() => app.choose({ isCoop: !isCoop })}>
          <Picture name="ui/people" />
          <small>{usePacmanWords()('coop')}</small>
        </Button>
        <Button onPress={() => showLibrary(true)}>
          <Picture name="ui/folder" />
          <small>{t('myMazesShort')}</small>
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

function MazePicture({ name, maze }: { readonly name: string; readonly maze: Maze }): VNode {
  const choice = useApp().choice.value;
  const wallColour = wallColourOf(choice);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element?.parentElement || !art.value) return undefined;
    const frame = element.parentElement;
    const plan = new Plan(maze);
    const hunters = choice.mode === 'time-trial' ? [] : new Grounds(maze).ghostStarts;
    const pictureOf = (type: Meaning, cell: Cell): string | undefined => {
      const personality = PERSONALITIES[hunters.indexOf(cell) % PERSONALITIES.length];
      if (type !== 'player' || cell === maze.cells.indexOf(type))
        return personality ? ghostPicture(personality) : `pacman/${type}`;
      return choice.isCoop ? playerPicture(1) : undefined;
    };
    const observer = new ResizeObserver(() => {
      const { width, height } = areaOf(frame);
      paintPreview(element, plan, wallColour, width, height, pictureOf);
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }, [maze, wallColour, choice.mode, choice.isCoop, art.value]);
  return (
    <div class="maze-picture" role="img" aria-label={usePacmanWords().plain('mazePreview', { name })}>
      <canvas ref={canvas} />
    </div>
  );
}

function MazeFacts({ level, maze }: { readonly level: Level; readonly maze: Maze }): VNode {
  const {
    choice: { value: choice },
    saves,
    settings,
    language,
  } = useApp();
  const t = usePacmanWords();
  const dots = useMemo(() => cellsOf(maze, 'dot').filter(pacmanReach(maze)).length, [maze]);
  const smart = cellsOf(maze, 'smart-ghost').length;
  const dumb = cellsOf(maze, 'dumb-ghost').length;
  const time = saves.record(recordKey(maze, choice, settings.speed));
  const [best] = highScores(saves, tableKey(level, choice, settings.speed));
  const records: Readonly<Record<string, ComponentChildren>> = {
    'time-trial':
      level.source === 'random' ? t('noRecords') : time && t('bestTime', { time: formatTime(time, language.value) }),
    arcade: best && t('bestScore', best),
    practice: t('noRecords'),
  };
  return (
    <ul class="chips">
      <li>{dots === 1 ? t('oneDot') : t('dotCount', { count: dots })}</li>
      {choice.mode === 'time-trial' && smart > 0 && <li>{t('smartCount', { count: smart })}</li>}
      {choice.mode === 'time-trial' && dumb > 0 && <li>{t('dumbCount', { count: dumb })}</li>}
      <li class="record">{records[choice.mode] ?? t('noBestTime')}</li>
    </ul>
  );
}
