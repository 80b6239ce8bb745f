import type { VNode } from 'preact';
import { isSameMaze } from '../../../app/pacman/catalogue';
import type { Maze } from '../../../domain/level/maze';
import { checkDraft } from '../../../domain/level/read-level';
import type { Run } from '../../../domain/pacman/runs';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/button';
import { numberedLevels } from '../mazes';
import { usePacmanWords } from '../words';
import type { Streak } from './mode';

interface RaceButtonProps {
  readonly maze: Maze | undefined;
  readonly run: Run;
  /** What the mode takes along from the run, given whether it was won. */
  readonly streak?: (hasWon: boolean) => Streak;
}

/** Plays the maze of the replay on show, on its seed, against its result. */
export function RaceButton({ maze, run: { mazeSeed }, streak }: RaceButtonProps): VNode {
  const app = useApp();
  const race = (): void => {
    const result = app.showing.value?.result;
    if (!maze || !result) return;
    const level = numberedLevels(app.choice.value.mode).findIndex((each) => isSameMaze(each.maze, maze)) + 1;
    const custom = level > 0 ? undefined : ({ ...checkDraft(maze), source: 'guest', id: 'guest', mazeSeed } as const);
    app.choice.value = { ...app.choice.value, level: level || 1, custom, isCoop: result.players === 2 };
    app.play({ ...streak?.(result.outcome === 'won'), seed: result.seed, friendScore: result.score } satisfies Streak);
  };
  return (
    <Button isDefault onPress={race}>
      {usePacmanWords()('race')}
    </Button>
  );
}
