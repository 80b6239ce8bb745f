import { look } from '../../theme/look';
import './menu-panels.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { cellsOf, type Maze } from '../../domain/level/maze';
import { pacmanReach } from '../../domain/level/paths';
import { areaOf } from '../../engine/stage';
import { paintPreview } from '../../engine/tilemap/paint-preview';
import { Plan } from '../../engine/tilemap/plan';
import { useApp } from '../../ui/app-context';
import { formatTime } from '../../ui/format';
import { LevelProblems } from '../../ui/level-problems';
import { Picture } from '../../ui/picture';
import { Stepper } from '../../ui/rows';
import { GameCard } from '../common/game-card';
import { LEVELS, type Level, recordKey } from './mazes';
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
  const t = usePacmanWords();
  const { level } = app.choice.value;
  const name = LEVELS[level - 1]?.name;
  if (name === undefined) return null;
  return (
    <Stepper
      label={t.plain('maze')}
      valueText={name}
      previousLabel={t.plain('previousMaze')}
      nextLabel={t.plain('nextMaze')}
      value={level}
      max={LEVELS.length}
      onChange={(next) => app.choose({ level: next })}
    >
      <small>{t('mazeOf', { number: level, count: LEVELS.length })}</small>
      <strong>{name}</strong>
    </Stepper>
  );
}

export function MazePreview(): VNode | null {
  const level = LEVELS[useApp().choice.value.level - 1];
  if (!level) return null;
  if (!level.maze) {
    return (
      <div class="broken-maze" role="alert">
        <Picture name="pacman/dumb-ghost" class="culprit" />
        <strong>{level.file}</strong>
        <LevelProblems problems={level.problems} />
      </div>
    );
  }
  return (
    <>
      <MazePicture key={level.file} level={level} maze={level.maze} />
      {level.problems.length > 0 && <LevelProblems problems={level.problems} />}
      <MazeFacts maze={level.maze} />
    </>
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
  }, [level, maze, look.value]);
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
