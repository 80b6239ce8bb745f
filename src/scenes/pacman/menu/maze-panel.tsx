import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Level } from '../../../app/pacman/level';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { useApp } from '../../../ui/app-context';
import { Picture } from '../../../ui/picture';
import { Tile } from '../../../ui/tile';
import { useLatePart } from '../../../ui/use-part';
import type { MazeMenuProps } from './maze-menu';
import { MAZE_PREVIEW, MAZE_PROBLEMS } from './parts';
import { usePacmanMenuWords } from './words';

function Problems({ problems }: Pick<Level, 'problems'>): VNode | undefined {
  const loaded = useLatePart(MAZE_PROBLEMS);
  return loaded && <loaded.LevelProblems problems={problems} />;
}

interface MazeFrameProps {
  readonly level: Level | undefined;
  /** A new player's first screen does without the switch for co-op, which "More" has too. */
  readonly isPlain?: boolean;
  readonly children: ComponentChildren;
}

/** What every mode's preview lies in. */
export function MazeFrame({ level, isPlain, children }: MazeFrameProps): VNode {
  const choice = MazeChoice.of(useApp().selection);
  const t = usePacmanMenuWords();
  const { isCoop } = choice;
  const toggleCoop = (): void => {
    isCoop.value = !isCoop.value;
  };
  useLayoutEffect(() => {
    choice.shown = level;
    return () => {
      choice.shown = undefined;
    };
  });
  return (
    <div class="maze-panel">
      <div>{children}</div>
      {(!isPlain || isCoop.value) && (
        <Tile picture="ui/people" isOn={isCoop.value} onPress={toggleCoop}>
          {t('coop')}
        </Tile>
      )}
    </div>
  );
}

/** The menu's look at the chosen maze. */
export function MazePanel({ menu }: MazeMenuProps): VNode {
  const choice = MazeChoice.of(useApp().selection);
  const level = choice.levelAmong(menu.numbered);
  const preview = useLatePart(MAZE_PREVIEW);
  const isBroken = level && !level.maze && level.mazeSeed === undefined;
  return (
    <MazeFrame level={level}>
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
    </MazeFrame>
  );
}
