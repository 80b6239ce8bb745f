import type { Pack } from '../../domain/core/pack';
import { needsJourney } from '../../domain/pacman/level/journey-tiles';
// What Pacman's modes share.

import { CAMPAIGN, FILES, isSameMaze } from '../../app/pacman/catalogue';
import type { RecordedMode } from '../../domain/core/mode';
import type { Result, Standing } from '../../domain/core/replay';
import type { Snapshots } from '../../domain/core/rules';
import { ticksToMs } from '../../domain/core/ticks';
import type { Contacts } from '../../domain/pacman/level/contacts';
import type { Maze } from '../../domain/pacman/level/maze';
import { nameOfSeed } from '../../domain/pacman/level/maze-seeds';
import type { Round } from '../../domain/pacman/round';
import type { Run } from '../../domain/pacman/runs';

/** A setup, with the seed of its first maze if that is a generated one, and otherwise 0. */
export type WithMazeSeed<Setup> = Setup & Pick<Run, 'mazeSeed'>;

export type MazeRound = Round & Snapshots<unknown>;

export interface MazeMode<Setup, R extends MazeRound, Stored extends Run> extends RecordedMode<Setup, R, Stored> {
  /** A scene passes its own physics world. Without one, the round gets a world to itself. */
  createRound(setup: Setup, contacts?: Contacts): R;
}

/** The game's own name for a maze. The one in a replay could say anything. */
function nameOf(maze: Maze, mazeSeed: number): string | undefined {
  if (mazeSeed > 0) return nameOfSeed(mazeSeed);
  const file = FILES.find((each) => isSameMaze(each.maze, maze));
  return file ? file.maze?.name || file.id : CAMPAIGN.find((each) => isSameMaze(each, maze))?.name;
}

/** Undefined for a maze that is not the pack's. Those with Journey's tiles are offered in Journey, and no others are. */
export function standingInPack(
  pack: Pack | undefined,
  mode: string,
  maze: Maze,
  { mazeSeed }: Run,
): Standing | undefined {
  const own = mazeSeed === 0 ? pack?.mazes.find((each) => isSameMaze(each.maze, maze)) : undefined;
  const modes = own && needsJourney(maze) ? ['journey'] : ['time-trial', 'arcade'];
  return own && modes.includes(mode) ? { packLevel: own.id, level: own.name } : undefined;
}

export function resultOf(
  { status, score, tick, players }: Round,
  run: Run,
  { maze, seed }: { readonly maze: Maze; readonly seed: number },
): Result | undefined {
  if (tick !== run.ticks) return undefined;
  return {
    outcome: status === 'won' ? 'won' : 'lost',
    score,
    ticks: tick,
    timeMs: ticksToMs(tick),
    players: players.length,
    level: nameOf(maze, run.mazeSeed) ?? maze.name,
    seed,
  };
}
