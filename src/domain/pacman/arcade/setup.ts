import type { Difficulty } from '../../core/difficulty';
import { secondsToTicks } from '../../core/ticks';
import type { Maze } from '../level/maze';
import type { Leeway } from '../pacman';
import type { PlayerCount } from '../round';
import { FIGURE_SIZE, ITEM_SIZE } from '../setup';
import { GHOST_TUNING, type GhostTuning } from './ghost-tuning';
import { type LevelTable, tableFor } from './tables';

/** The numbers that hold for a whole game. A step is one unit, and the coin-op's pixel is 30 of them. */
export interface ArcadeTuning {
  readonly firstLevel: number;
  readonly lives: number;
  readonly extraLifeAt: number;
  /** Steps in ten ticks at 100%. */
  readonly fullSpeed: number;
  /** In percent. */
  readonly eyesSpeed: number;
  readonly sprintGain: number;
  readonly leeway: Leeway;
  readonly figureSize: number;
  readonly itemSize: number;
  readonly points: { readonly dot: number; readonly pill: number; readonly firstGhost: number };
  /** Each further ghost of one pill is worth twice as much, up to this many times. */
  readonly mostDoublings: number;
  readonly ghosts: GhostTuning;
  /** The ticks that eating costs. */
  readonly chewing: { readonly dot: number; readonly pill: number };
  /** Counts of dots are for a maze of this many, and scale with the maze. */
  readonly usualDots: number;
  /** The dots in all that the second, third and fourth ghost wait for after a death. */
  readonly dotsAfterDeath: readonly number[];
  readonly bonusDots: readonly number[];
  /** A bonus item stays this long, and by chance up to `bonusSpreadTicks` longer. */
  readonly bonusTicks: number;
  readonly bonusSpreadTicks: number;
  /** How long eyes rest at home, and how long play stands still before a start and after a death or a cleared maze. */
  readonly restTicks: number;
  readonly breakTicks: number;
}

export interface Stage {
  readonly maze: Maze;
  readonly table: LevelTable;
}

export interface ArcadeSetup {
  readonly seed: number;
  readonly players: PlayerCount;
  readonly tuning: ArcadeTuning;
  /** From 0, and without end. */
  stageAt(stage: number): Stage;
}

const BY_DIFFICULTY = {
  easy: { firstLevel: 1, lives: 5, fullSpeed: 300 },
  normal: { firstLevel: 1, lives: 3, fullSpeed: 375 },
  hard: { firstLevel: 5, lives: 3, fullSpeed: 375 },
} as const;

export function arcadeSetup(
  mazeAt: (stage: number) => Maze,
  difficulty: Difficulty,
  seed: number,
  players: PlayerCount = 1,
): ArcadeSetup {
  const tuning: ArcadeTuning = {
    ...BY_DIFFICULTY[difficulty],
    extraLifeAt: 10_000,
    eyesSpeed: 160,
    sprintGain: 5,
    leeway: { early: 120, late: 90 },
    figureSize: FIGURE_SIZE,
    itemSize: ITEM_SIZE,
    points: { dot: 10, pill: 50, firstGhost: 200 },
    mostDoublings: 3,
    ghosts: GHOST_TUNING,
    chewing: { dot: 1, pill: 3 },
    usualDots: 244,
    dotsAfterDeath: [7, 17, 32],
    bonusDots: [70, 170],
    bonusTicks: secondsToTicks(9),
    bonusSpreadTicks: secondsToTicks(1),
    restTicks: secondsToTicks(0.75),
    breakTicks: secondsToTicks(1.6),
  };
  return {
    seed,
    players,
    tuning,
    stageAt: (stage) => ({ maze: mazeAt(stage), table: tableFor(tuning.firstLevel + stage) }),
  };
}
