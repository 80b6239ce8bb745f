import type { Level } from '../../../app/pacman/level';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { needsJourney } from '../../../domain/pacman/level/journey-tiles';
import type { ModeManifest } from '../../common/manifest';
import { JOURNEY_VIEW } from '../modes/journey/part';
import type { MazeMenu } from './maze-menu';
import { MazePanel } from './maze-panel';
import { MazeStepper } from './maze-stepper';

const playable = new Map<readonly Level[], readonly boolean[]>();

/** The part of a manifest that is alike for every mode with a choice of mazes. */
export function mazeManifest(
  menu: MazeMenu,
): Pick<ModeManifest, 'levels' | 'levelIds' | 'preview' | 'options' | 'isPlayable' | 'viewFor'> {
  const { numbered } = menu;
  // An empty list would mean a mode that needs no level.
  const levels =
    playable.get(numbered) ?? (numbered.length > 0 ? numbered.map(({ maze }) => maze !== undefined) : [false]);
  playable.set(numbered, levels);
  return {
    levels,
    levelIds: numbered.map(({ source, id }) => `${source} ${id}`),
    preview: () => <MazePanel menu={menu} />,
    options: () => <MazeStepper menu={menu} />,
    viewFor({ selection }) {
      const maze = MazeChoice.of(selection).levelAmong(numbered)?.maze;
      return maze && needsJourney(maze) ? JOURNEY_VIEW : undefined;
    },
    isPlayable({ selection }) {
      const custom = MazeChoice.of(selection).custom.value;
      return custom && (custom.maze !== undefined || custom.mazeSeed !== undefined);
    },
  };
}
