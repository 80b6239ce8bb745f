import type { Point } from '../../core/direction';
import type { Random } from '../../core/random';
import { PERSONALITIES } from '../ghost';
import { UNITS_PER_CELL } from '../level/contacts';
import { pointOf } from '../level/maze';
import type { Pacman } from '../pacman';
import { ArcadeGhost, type ArcadeGhostState, type Targets } from './arcade-ghost';
import type { MazeAnalysis } from './maze-analysis';
import type { ArcadeTuning } from './setup';
import type { LevelTable } from './tables';
import { CHASE, squaredGap } from './targets';

/** What the ghosts need to know about the game. */
export interface GhostTeamContext {
  readonly tuning: ArcadeTuning;
  readonly table: LevelTable;
  readonly analysis: MazeAnalysis;
  readonly players: readonly [Pacman, ...Pacman[]];
  readonly dotsLeft: number;
  /** A count of dots from the tables, for this maze. */
  scaled(dots: number): number;
}

export interface GhostTeamState {
  readonly ghosts: readonly ArcadeGhostState[];
  readonly isAfterDeath: boolean;
  readonly nextOut: number;
  readonly wave: number;
  readonly waveTicks: number;
  readonly dotsEaten: number;
  readonly idleTicks: number;
}

/** The ghosts of one life: when they leave home, whether they scatter or chase, where they head, and how fast. */
export class GhostTeam implements Targets {
  readonly ghosts: readonly ArcadeGhost[];
  private nextOut = 1;
  private wave = 0;
  private waveTicks = 0;
  private dotsEaten = 0;
  private idleTicks = 0;

  constructor(
    private readonly context: GhostTeamContext,
    random: Random,
    private isAfterDeath: boolean,
  ) {
    const { analysis, tuning } = context;
    const movement = { cycle: UNITS_PER_CELL, size: tuning.figureSize };
    this.ghosts = analysis.ghostStarts.map((start, index) => {
      const ghost = new ArcadeGhost(
        PERSONALITIES[index % PERSONALITIES.length] ?? 'chaser',
        start,
        analysis,
        movement,
        random,
      );
      ghost.isWaiting = index > 0;
      return ghost;
    });
  }

  get isScattering(): boolean {
    return this.wave % 2 === 0 && this.wave < this.context.table.waves.length;
  }

  /** How much the chaser speeds up as the dots run out ("Cruise Elroy"): 0, 1 or 2. */
  get sprint(): number {
    const { dotsLeft, table } = this.context;
    return dotsLeft <= this.context.scaled(table.sprintDots / 2)
      ? 2
      : dotsLeft <= this.context.scaled(table.sprintDots)
        ? 1
        : 0;
  }

  targetOf(ghost: ArcadeGhost): Point {
    const { analysis, players, tuning } = this.context;
    const corner = analysis.corners[ghost.kind];
    if (this.isScattering && !(ghost.kind === 'chaser' && this.sprint > 0)) return corner;
    const at = ({ nearestCell }: ArcadeGhost | Pacman): Point => pointOf(analysis.maze, nearestCell);
    const self = at(ghost);
    const gapTo = (pacman: Pacman): number => (pacman.isCaught ? Infinity : squaredGap(self, at(pacman)));
    const prey = players.reduce((nearest, pacman) => (gapTo(pacman) < gapTo(nearest) ? pacman : nearest));
    return CHASE[ghost.kind](
      {
        pacman: at(prey),
        heading: prey.direction,
        self,
        corner,
        chaser: at(this.ghosts[0] ?? ghost),
      },
      tuning.ghosts,
    );
  }

  /** One tick. Fright stops the clock of scatter and chase. */
  move(isFright: boolean): void {
    if (!isFright && ++this.waveTicks > (this.context.table.waves[this.wave] ?? Infinity)) {
      this.wave++;
      this.waveTicks = 1;
      for (const ghost of this.ghosts) ghost.reverse();
    }
    this.letOneOut();
    for (const ghost of this.ghosts) {
      ghost.isFrightened &&= isFright;
      ghost.move(this, ghost.stepsAt(this.speedOf(ghost) * this.context.tuning.fullSpeed));
    }
  }

  countDot(): void {
    this.dotsEaten++;
    this.idleTicks = 0;
  }

  frighten(lasts: boolean): void {
    for (const ghost of this.ghosts) {
      ghost.reverse();
      ghost.isFrightened = lasts && !ghost.isEaten;
    }
  }

  /** In percent. */
  speedOf(ghost: ArcadeGhost): number {
    const { table, tuning, analysis } = this.context;
    if (ghost.isEaten) return tuning.eyesSpeed;
    if (ghost.isIndoors || analysis.tunnel.has(ghost.nearestCell)) return table.tunnelSpeed;
    if (ghost.isFrightened) return table.frightenedSpeed;
    return table.ghostSpeed + (ghost.kind === 'chaser' ? this.sprint * tuning.sprintGain : 0);
  }

  snapshot(): GhostTeamState {
    const { isAfterDeath, nextOut, wave, waveTicks, dotsEaten, idleTicks } = this;
    const ghosts = this.ghosts.map((ghost) => ghost.snapshot());
    return { ghosts, isAfterDeath, nextOut, wave, waveTicks, dotsEaten, idleTicks };
  }

  restore(state: GhostTeamState): void {
    for (const [index, ghost] of state.ghosts.entries()) this.ghosts[index]?.restore(ghost);
    ({
      isAfterDeath: this.isAfterDeath,
      nextOut: this.nextOut,
      wave: this.wave,
      waveTicks: this.waveTicks,
      dotsEaten: this.dotsEaten,
      idleTicks: this.idleTicks,
    } = state);
  }

  private letOneOut(): void {
    const { table, tuning } = this.context;
    while (this.ghosts[this.nextOut]?.isWaiting === false) this.nextOut++;
    const index = this.nextOut;
    const next = this.ghosts[index];
    if (!next) return;
    const dots =
      (this.isAfterDeath ? tuning.dotsAfterDeath : table.dotsToLeave)[(index % PERSONALITIES.length) - 1] ?? 0;
    if (++this.idleTicks < table.patienceTicks && this.dotsEaten < this.context.scaled(dots)) return;
    next.isWaiting = false;
    this.idleTicks = 0;
    if (!this.isAfterDeath) this.dotsEaten = 0;
  }
}
