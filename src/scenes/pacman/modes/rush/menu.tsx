import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { highScores } from '../../../../app/pacman/high-scores';
import { MazeChoice } from '../../../../app/pacman/maze-choice';
import { RUSH_LEVELS, rushTable } from '../../../../app/pacman/rush/levels';
import { paintPreview } from '../../../../engine/pacman/tilemap/paint-preview';
import { Plan } from '../../../../engine/pacman/tilemap/plan';
import { drawnLook } from '../../../../engine/pictures';
import { areaOf } from '../../../../engine/screen-area';
import { watchSize } from '../../../../engine/watch-size';
import { useApp } from '../../../../ui/app-context';
import { Stepper } from '../../../../ui/rows';
import { useOptionalPart } from '../../../../ui/use-part';
import { artPart } from '../../../common/parts';
import { usePacmanMenuWords } from '../../menu/words';
import { sceneryArt } from '../../play/scenery';

export const levels = RUSH_LEVELS;

const ART = artPart(sceneryArt('rush'));

export function Preview(): VNode {
  const { saves, selection, preferences } = useApp();
  const menu = usePacmanMenuWords();
  const { level, difficulty } = selection.choice.value;
  const { maze, name = '' } = levels[level - 1] ?? {};
  const conditions = { difficulty, isCoop: MazeChoice.of(selection).isCoop.value, speed: preferences.settings.speed };
  const [best] = highScores(saves, rushTable(level, conditions));
  // Its dots come in trails, so a picture with all of them would mislead.
  const plan = useMemo(
    () => maze && new Plan({ ...maze, cells: maze.cells.map((kind) => (kind === 'dot' ? 'floor' : kind)) }),
    [maze],
  );
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  useOptionalPart(ART);
  useLayoutEffect(() => {
    const [element, room] = [canvas.current, frame.current];
    if (!element || !room || !plan) return undefined;
    return watchSize([room], () => {
      const { width, height } = areaOf(room);
      paintPreview(element, plan, 'rush', width, height, (kind) => `pacman/${kind}`);
    });
  }, [plan, drawnLook.value]);
  return (
    <>
      <div ref={frame} class="maze-picture" role="img" aria-label={menu.plain('mazePreview', { name })}>
        <canvas ref={canvas} />
      </div>
      <ul class="chips">
        <li class="record">{best ? menu('bestScore', best) : menu('noBestTime')}</li>
      </ul>
    </>
  );
}

export function Picker(): VNode {
  const { selection } = useApp();
  const t = usePacmanMenuWords();
  const { level } = selection.choice.value;
  const name = levels[level - 1]?.name ?? '';
  return (
    <Stepper
      label={t.plain('maze')}
      valueText={name}
      previousLabel={t.plain('previousMaze')}
      nextLabel={t.plain('nextMaze')}
      value={level}
      max={levels.length}
      onChange={(picked) => MazeChoice.of(selection).chooseNumber(picked)}
    >
      <small>{t('mazeOf', { number: level, count: levels.length })}</small>
      <strong>{name}</strong>
    </Stepper>
  );
}
