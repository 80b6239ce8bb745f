import type { Point } from '../../core/direction';
import type { Random } from '../../core/random';
import { UNITS_PER_CELL } from '../../level/contacts';
import { pointOf } from '../../level/maze';
import { PERSONALITIES } from '../ghost';
import type { Pacman } from '../pacman';
import type { Grounds } from './grounds';
import { Hunter, type Targets } from './hunter';
import type { ArcadeTuning } from './setup';
import type { LevelTable } from './tables';
import { CHASE, squaredGap } from './targets';

/** What the ghosts' rules go by. */
export interface Hunt {
  readonly tuning: ArcadeTuning;
  readonly table: LevelTable;
  readonly grounds: Grounds;
  readonly players: readonly [Pacman, ...Pacman[]];
  readonly dotsLeft: number;
  /** A count of dots from the tables, for this maze. */
  scaled(dots: number): number;
}

/** The ghosts of one life: when they leave home, whether they scatter or chase, where they head, and how fast. */
export class Pack implements Targets {
  readonly hunters: readonly Hunter[];
  private nextOut = 1;
  private wave = 0;
  private waveTicks = 0;
  private dotsEaten = 0;
  private idleTicks = 0;

  constructor(
    private readonly hunt: Hunt,
    random: Random,
    private readonly isAfterDeath: boolean,
  ) {
    const { grounds, tuning } = hunt;
    const gait = { cycle: UNITS_PER_CELL, size: tuning.figureSize };
    this.hunters = grounds.ghostStarts.map((start, index) => {
      const hunter = new Hunter(PERSONALITIES[index % PERSONALITIES.length] ?? 'chaser', start, grounds, gait, random);
      hunter.isWaiting = index > 0;
      return hunter;
    });
  }

  get isScattering(): boolean {
    return this.wave % 2 === 0 && this.wave < this.hunt.table.waves.length;
  }

  /** 0, or the first or second stage of the chaser's sprint. */
  get sprint(): number {
    const { dotsLeft, table } = this.hunt;
    return dotsLeft <= this.hunt.scaled(table.sprintDots / 2)
      ? 2
      : dotsLeft <= this.hunt.scaled(table.sprintDots)
        ? 1
        : 0;
  }

  targetOf(hunter: Hunter): Point {
    const { grounds, players } = this.hunt;
    const corner = grounds.corners[hunter.kind];
    if (this.isScattering && !(hunter.kind === 'chaser' && this.sprint > 0)) return corner;
    const at = ({ nearestCell }: Hunter | Pacman): Point => pointOf(grounds.maze, nearestCell);
    const self = at(hunter);
    const gapTo = (pacman: Pacman): number => (pacman.isCaught ? Infinity : squaredGap(self, at(pacman)));
    const prey = players.reduce((nearest, pacman) => (gapTo(pacman) < gapTo(nearest) ? pacman : nearest));
    return CHASE[hunter.kind]({
      pacman: at(prey),
      heading: prey.direction,
      self,
      corner,
      chaser: at(this.hunters[0] ?? hunter),
    });
  }

  /** One tick. Fright stops the clock of scatter and chase. */
  move(isFright: boolean): void {
    if (!isFright && ++this.waveTicks > (this.hunt.table.waves[this.wave] ?? Infinity)) {
      this.wave++;
      this.waveTicks = 1;
      for (const hunter of this.hunters) hunter.reverse();
    }
    this.letOneOut();
    for (const hunter of this.hunters) {
      hunter.isFrightened &&= isFright;
      hunter.move(this, hunter.stepsAt(this.speedOf(hunter) * this.hunt.tuning.fullSpeed));
    }
  }

  countDot(): void {
    this.dotsEaten++;
    this.idleTicks = 0;
  }

  frighten(lasts: boolean): void {
    for (const hunter of this.hunters) {
      hunter.reverse();
      hunter.isFrightened = lasts && !hunter.isEaten;
    }
  }

  /** In percent. */
  speedOf(hunter: Hunter): number {
    const { table, tuning, grounds } = this.hunt;
    if (hunter.isEaten) return tuning.eyesSpeed;
    if (hunter.isIndoors || grounds.tunnel.has(hunter.nearestCell)) return table.tunnelSpeed;
    if (hunter.isFrightened) return table.frightenedSpeed;
    return table.ghostSpeed + (hunter.kind === 'chaser' ? this.sprint * tuning.sprintGain : 0);
  }

  private letOneOut(): void {
    const { table, tuning } = this.hunt;
    while (this.hunters[this.nextOut]?.isWaiting === false) this.nextOut++;
    const index = this.nextOut;
    const next = this.hunters[index];
    if (!next) return;
    const dots =
      (this.isAfterDeath ? tuning.dotsAfterDeath : table.dotsToLeave)[(index % PERSONALITIES.length) - 1] ?? 0;
    if (++this.idleTicks < table.patienceTicks && this.dotsEaten < this.hunt.scaled(dots)) return;
    next.isWaiting = false;
    this.idleTicks = 0;
    if (!this.isAfterDeath) this.dotsEaten = 0;
  }
}
