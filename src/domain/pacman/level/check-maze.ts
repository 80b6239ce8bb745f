import { finish, type Work } from '../../core/work';
import { countingFaults, winningFault } from './check-journey';
import { needsJourney } from './journey-tiles';
import { LIMITS } from './limits';
import { type Cell, cellsOf, ghostStarts, type Maze, playerStarts } from './maze';
import { pacmanReach } from './paths';
import type { Cause, Place, Problem } from './problem';

/** What keeps a maze from being played, and what is left out of it. `placeOf` finds a cell in the user's file. */
export function checkMaze(maze: Maze, placeOf?: (cell: Cell) => Place): Problem[] {
  return finish(checkingMaze(maze, placeOf));
}

export function* checkingMaze(maze: Maze, placeOf: (cell: Cell) => Place = () => ({})): Work<Problem[]> {
  yield;
  const problems: Problem[] = [];
  // A fault of the whole maze is reported where the maze begins.
  const report = (severity: Problem['severity'], cause: Cause, cells: readonly Cell[] = []): void => {
    problems.push({ severity, ...cause, cells, ...placeOf(cells[0] ?? 0) });
  };
  const players = playerStarts(maze);
  const ghosts = ghostStarts(maze);
  const dots = cellsOf(maze, 'dot');

  if (players.length === 0) report('error', { code: 'no-pacman' });
  if (dots.length === 0) report('error', { code: 'no-dots' });
  if (ghosts.length > LIMITS.ghosts)
    report('error', { code: 'too-many-ghosts', count: ghosts.length }, ghosts.slice(LIMITS.ghosts));
  if (players.length > LIMITS.players)
    report('warning', { code: 'extra-pacmen', count: players.length }, players.slice(LIMITS.players));
  const isJourney = needsJourney(maze);
  const miscounts = isJourney ? countingFaults(maze) : [];
  for (const fault of miscounts) report('error', ...fault);
  if (players.length === 0 || dots.length === 0) return problems;

  yield;
  const canReach = pacmanReach(maze);
  const cutOff = dots.filter((dot) => !canReach(dot));
  if (cutOff.length === dots.length) report('error', { code: 'no-reachable-dot' }, players.slice(0, 1));
  else if (cutOff.length > 0) report('warning', { code: 'unreachable-dots', count: cutOff.length }, cutOff);
  // A missing key or twin would only be reported a second time.
  const fault =
    isJourney &&
    miscounts.length === 0 &&
    cutOff.length < dots.length &&
    (yield* winningFault(maze, dots.filter(canReach)));
  if (fault) report('error', ...fault);
  return problems;
}
