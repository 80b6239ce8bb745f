// What a bot must know about each mode, as a player learns it from the screen.

import { secondsToTicks } from '../../src/domain/core/ticks';
import type { BotSenses, Obstacles } from '../../src/domain/pacman/bot';
import type { Ghost } from '../../src/domain/pacman/ghost';
import type { Journey } from '../../src/domain/pacman/journey/journey';
import { LANES, WARPS } from '../../src/domain/pacman/level/journey-tiles';
import { type Cell, cellsOf, type TileKind } from '../../src/domain/pacman/level/maze';
import type { Round } from '../../src/domain/pacman/round';
import type { Rush } from '../../src/domain/pacman/rush/rush';
import type { TrainRound } from '../../src/domain/pacman/train/train-round';

type Sees = (cell: Cell) => boolean;

const cellsOfGhosts = (ghosts: readonly Ghost[]): Cell[] => ghosts.map(({ nearestCell }) => nearestCell);

const isHunter = ({ isEaten, kind }: Ghost): boolean => !isEaten && kind !== 'follower';

/** Steps to let pass behind a train's end, where more sleepers may yet join. */
const TAIL_BERTH = 3;

function trainsInTheWay({ trains }: TrainRound, sees: Sees): Obstacles {
  return new Map(
    trains
      .flatMap(({ route }) => route.slice(0, -1).map((cell, steps) => [cell, steps + TAIL_BERTH] as const))
      .filter(([cell]) => sees(cell)),
  );
}

export function plainSenses(round: Round, sees: Sees): BotSenses {
  const { board } = round;
  return {
    dangers: () => cellsOfGhosts(round.ghosts.filter(isHunter)).filter(sees),
    food: () => (cell) => board.dots.has(cell) || board.pills.has(cell) || cell === board.greenPill,
  };
}

/** What a hit on the boss needs next. Empty where there is nothing to do but stay alive. */
function bossGoals(round: Journey, lead: Cell | undefined): Cell[] {
  const { board, weakness, setup, trains, tuning, pacman } = round;
  if (round.canHit(0)) return lead === undefined ? [] : [lead];
  if (weakness === 'pill') return [...board.pills.keys()];
  if (weakness === 'key') return [...board.itemsOf('key').keys()];
  if (weakness === 'speed') return cellsOf(setup.maze, ...WARPS, ...(Object.keys(LANES) as TileKind[]));
  if (weakness !== 'train' || trains[0].followers.length >= tuning.bossTrain) return [];
  const { width } = setup.maze;
  return [...board.itemsOf('sleeper').keys()]
    .flatMap((bed) => [bed - 1, bed + 1, bed - width, bed + width])
    .filter((cell) => cell !== pacman.cell);
}

/** `lateTicks` delays what it knows of a boss, as the bot itself delays the dangers. */
export function journeySenses(round: Journey, sees: Sees, lateTicks = 0): BotSenses {
  const { board, boss, pacman } = round;
  const plain = plainSenses(round, sees);
  const sightings: { readonly cell?: Cell; readonly line: readonly Cell[] }[] = [];
  /** Where it last knew the boss to be, or to be going. */
  let lead: Cell | undefined;
  return {
    dangers() {
      if (!boss) return plain.dangers();
      const { nearestCell: cell, line } = boss;
      sightings.push({ cell: sees(cell) ? cell : undefined, line: line.some(sees) ? line : [] });
      if (sightings.length > lateTicks + 1) sightings.shift();
      lead = sightings[0].line.at(-1) ?? sightings[0].cell ?? (lead === pacman.nearestCell ? undefined : lead);
      const others = plain.dangers().filter((danger) => danger !== cell);
      const isComingTo = !boss.isDangerous && boss.phaseTicks < secondsToTicks(0.5);
      if (round.canHit(0) || !(boss.isDangerous || isComingTo)) return others;
      // Whoever stands in the line has to get out of it, and not to keep away from it.
      return [...others, ...[cell, ...(line.includes(pacman.nearestCell) ? [] : line)].filter(sees)];
    },
    obstacles: () => trainsInTheWay(round, sees),
    food() {
      const train = !boss && round.power > 0 ? cellsOfGhosts(round.trains[0].followers) : [];
      if (train.length > 0) return (cell) => train.includes(cell);
      const { line = [] } = sightings[0] ?? {};
      if (line.includes(pacman.nearestCell) && !round.canHit(0)) return (cell) => !line.includes(cell);
      const goals = boss ? bossGoals(round, lead) : [];
      if (goals.length > 0) return (cell) => goals.includes(cell);
      // With nothing left to eat near a boss, it keeps moving through the maze.
      if (boss && board.dots.size === 0)
        return (cell) => cell === board.dotCells[((round.tick >> 8) * 37) % board.dotCells.length];
      const isPlainFood = plain.food();
      return (cell) => isPlainFood(cell) || board.itemsOf('key').has(cell);
    },
  };
}

/** It leaves the pill alone until the train is `growTo` long, or the time is nearly up. */
export function rushSenses(round: Rush, sees: Sees, growTo = 0): BotSenses {
  const { board } = round;
  return {
    dangers: plainSenses(round, sees).dangers,
    obstacles: () => trainsInTheWay(round, sees),
    food() {
      const train = cellsOfGhosts(round.trains[0].followers);
      if (round.power > 0 && train.length > 0) return (cell) => train.includes(cell);
      const wantsPill = train.length >= growTo || round.ticksLeft < secondsToTicks(9);
      if (wantsPill && board.pills.size > 0) return (cell) => board.pills.has(cell);
      return (cell) => board.dots.has(cell) || board.itemsOf('bonus').has(cell);
    },
  };
}
