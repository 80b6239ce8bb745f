import { Random } from '../../src/domain/core/random';
import { isOver } from '../../src/domain/core/rules';
import { secondsToTicks } from '../../src/domain/core/ticks';
import { Bot, type BotSenses } from '../../src/domain/pacman/bot';
import type { PacmanEvent } from '../../src/domain/pacman/events';
import { type Cell, pointOf } from '../../src/domain/pacman/level/maze';
import type { Round } from '../../src/domain/pacman/round';

// The beginner's three handicaps. The balance targets are stated for them, so they never change.
const SIGHT_CELLS = 5;
const REACTION_TICKS = secondsToTicks(0.35);
const MISSED_TURNS = 0.15;
const FUMBLE_TICKS = secondsToTicks(0.3);

/** A round that lasts this long counts as not won. */
export const GIVE_UP_TICKS = secondsToTicks(200);

export type SensesOf<R extends Round> = (round: R, sees: (cell: Cell) => boolean, lateTicks?: number) => BotSenses;

/** Rows plus columns from the player. */
export function cellsApart({ board, pacman }: Round, cell: Cell): number {
  const [from, to] = [pointOf(board.maze, pacman.nearestCell), pointOf(board.maze, cell)];
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}

/** Lets the beginner play a round to its end. `watch` is called after each tick. */
export function playAsBeginner<R extends Round>(
  round: R,
  sensesOf: SensesOf<R>,
  seed: number,
  watch?: (events: readonly PacmanEvent[]) => void,
): R {
  const sees = (cell: Cell): boolean => cellsApart(round, cell) <= SIGHT_CELLS;
  const bot = new Bot(round, REACTION_TICKS, 0, sensesOf(round, sees, REACTION_TICKS));
  const random = new Random(seed, 'beginner');
  for (let fumbleTicks = 0, steps = 0; !isOver(round.status) && steps < GIVE_UP_TICKS; steps++) {
    const wish = bot.steer();
    if (fumbleTicks > 0) fumbleTicks--;
    else if (wish && wish !== round.pacman.direction && random.fraction() < MISSED_TURNS) fumbleTicks = FUMBLE_TICKS;
    const events = round.step([fumbleTicks > 0 ? undefined : wish]);
    watch?.(events);
  }
  return round;
}
