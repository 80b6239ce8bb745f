// What Arcade and Practice share.

import { ARCADE_LEVELS } from '../../../../app/pacman/catalogue';
import { courseFrom } from '../../../../app/pacman/courses';
import type { Arcade } from '../../../../domain/pacman/arcade/arcade';
import { type ArcadeSetup, arcadeSetup } from '../../../../domain/pacman/arcade/setup';
import type { ArcadeRun } from '../../../../domain/pacman/runs';
import type { WithMazeSeed } from '../../../../modes/pacman/maze-mode';
import type { MazeView, RoundContext, Scoring } from '../../play/maze-view';
import { usePacmanWords } from '../../words';
import { ArcadeStatus } from './status';

export type ArcadeView = MazeView<Arcade, WithMazeSeed<ArcadeSetup>, ArcadeRun, never>;

export function arcadeSetupFor({
  request: { level, difficulty },
  seed,
  players,
  continued,
}: RoundContext<never, WithMazeSeed<ArcadeSetup>>): WithMazeSeed<ArcadeSetup> {
  if (continued) return continued;
  const { maze, mazeSeed = 0 } = level;
  return { ...arcadeSetup(courseFrom(maze, mazeSeed, seed), difficulty, seed, players), mazeSeed };
}

export function arcadeScoring(round: Arcade, tableAt: Scoring['tableAt']): Scoring {
  return {
    tableAt,
    reach: () => round.level,
    title: () => usePacmanWords.now()('gameOver'),
    summary: () => usePacmanWords.now()('level', round),
  };
}

export const ARCADE_LOOK: Omit<ArcadeView, 'mode' | 'begin'> = {
  numbered: ARCADE_LEVELS,
  stageOf: ({ stages }) => stages.length - 1,
  status: (scoreboard) => <ArcadeStatus scoreboard={scoreboard} />,
  popUp: (event) => ('points' in event ? String(event.points) : undefined),
  mazeOf: ({ mazes }) => mazes[0],
};
