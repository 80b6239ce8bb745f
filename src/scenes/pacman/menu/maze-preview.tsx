import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { playableLevel } from '../../../app/pacman/courses';
import type { Level, PlayableLevel } from '../../../app/pacman/level';
import { myMazes } from '../../../app/pacman/library';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { MazeAnalysis } from '../../../domain/pacman/arcade/maze-analysis';
import { PERSONALITIES } from '../../../domain/pacman/ghost';
import { isJourneyTile, needsJourney } from '../../../domain/pacman/level/journey-tiles';
import { type Cell, cellsOf, type TileKind } from '../../../domain/pacman/level/maze';
import { pacmanReach } from '../../../domain/pacman/level/paths';
import { paintPreview } from '../../../engine/pacman/tilemap/paint-preview';
import { Plan } from '../../../engine/pacman/tilemap/plan';
import { tilePicture } from '../../../engine/pacman/tilemap/tile-pictures';
import { drawnLook } from '../../../engine/pictures';
import { areaOf } from '../../../engine/screen-area';
import { watchSize } from '../../../engine/watch-size';
import { ghostPicture, playerPicture } from '../../../entities/pacman/pictures';
import { useApp } from '../../../ui/app-context';
import { useOptionalPart } from '../../../ui/use-part';
import { artPart, screenPart } from '../../common/parts';
import { ALL_TILES_ART, wallColourOf } from '../art';
import type { MazeMenuProps } from './maze-menu';
import { usePacmanMenuWords } from './words';

export { myMazes };

const JOURNEY_PICTURES = artPart(ALL_TILES_ART);

/** A part of its own, because its words are not among the menu's. */
const MEDALS = screenPart(() => import('../medals'), { folders: [] });

interface PictureProps extends MazeMenuProps {
  readonly level: PlayableLevel;
}

function MazePicture({ level: { name, maze }, menu: { hasPersonalities } }: PictureProps): VNode {
  const choice = MazeChoice.of(useApp().selection);
  const [wallColour, isCoop] = [wallColourOf(choice.number), choice.isCoop.value];
  const canvas = useRef<HTMLCanvasElement>(null);
  const isJourney = useMemo(() => needsJourney(maze), [maze]);
  const journeyArt = useOptionalPart(isJourney ? JOURNEY_PICTURES : undefined);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element?.parentElement) return undefined;
    const frame = element.parentElement;
    const plan = new Plan(maze);
    const ghostStarts = hasPersonalities ? new MazeAnalysis(maze).ghostStarts : [];
    const pictureOf = (kind: TileKind, cell: Cell): string | undefined => {
      const personality = PERSONALITIES[ghostStarts.indexOf(cell) % PERSONALITIES.length];
      if (isJourneyTile(kind)) return journeyArt && tilePicture(kind);
      if (!kind.startsWith('player') || cell === maze.cells.indexOf('player'))
        return personality ? ghostPicture(personality) : tilePicture(kind);
      return isCoop ? playerPicture(1) : undefined;
    };
    return watchSize([frame], () => {
      const { width, height } = areaOf(frame);
      paintPreview(element, plan, wallColour, width, height, pictureOf);
    });
  }, [maze, wallColour, hasPersonalities, isCoop, journeyArt, drawnLook.value]);

  return (
    <div class="maze-picture" role="img" aria-label={usePacmanMenuWords().plain('mazePreview', { name })}>
      <canvas ref={canvas} />
    </div>
  );
}

function MazeFacts({ level, menu: { Facts, hasMedals } }: PictureProps): VNode {
  const { selection, preferences } = useApp();
  const { maze } = level;
  const medals = useOptionalPart(hasMedals ? MEDALS : undefined);
  const dots = useMemo(() => cellsOf(maze, 'dot').filter(pacmanReach(maze)).length, [maze]);
  const conditions = {
    difficulty: selection.choice.value.difficulty,
    isCoop: MazeChoice.of(selection).isCoop.value,
    speed: preferences.settings.speed,
  };
  return (
    <ul class="chips">
      <li>{usePacmanMenuWords()('dotCount', { count: dots })}</li>
      <Facts level={level} conditions={conditions} />
      {medals && <medals.MedalFact maze={maze} conditions={conditions} />}
    </ul>
  );
}

interface MazePreviewProps extends MazeMenuProps {
  readonly level: Level;
  /** Shown between the picture and the facts. */
  readonly children: ComponentChildren;
}

export function MazePreview({ level: chosen, menu, children }: MazePreviewProps): VNode | undefined {
  const level = playableLevel(chosen);
  return (
    level && (
      <>
        <MazePicture key={level.id} level={level} menu={menu} />
        {children}
        <MazeFacts level={level} menu={menu} />
      </>
    )
  );
}
