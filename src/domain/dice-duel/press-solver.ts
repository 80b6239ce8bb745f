import { STARTING_POINTS } from './player';
import { type Position, PRESS, type Stand } from './press-rules';
import { damageOf } from './symbol-dice';

/** The mover's chance to win the bout after each choice, with perfect play from then on. With no shield, `press` is 0. */
export interface Odds {
  readonly strike: number;
  readonly press: number;
}

const TOLERANCE = 1e-12;
const GUARDS = PRESS.dice + 1;

/** `SPREAD[dice][swords]`: the chance of that many swords on that many dice. */
const SPREAD: number[][] = [[1]];
for (let dice = 1; dice <= PRESS.dice; dice++) {
  const fewer = SPREAD[dice - 1] ?? [];
  SPREAD.push(Array.from({ length: dice + 1 }, (_, swords) => ((fewer[swords - 1] ?? 0) + (fewer[swords] ?? 0)) / 2));
}

function slotOf(own: number, opponent: number, guard: number): number {
  return (own * (STARTING_POINTS + 1) + opponent) * GUARDS + guard;
}

/** Press, solved exactly by value iteration when this is made. */
export class PressSolver {
  /** The mover's chance before rolling. With no points it stays 0. */
  private readonly chances = new Float64Array(slotOf(STARTING_POINTS + 1, 0, 0));
  /** For the stand last weighed, by swords on show. */
  private readonly strike = new Float64Array(GUARDS);
  private readonly press = new Float64Array(GUARDS);

  constructor() {
    // Points never rise, so each pair of scores rests only on itself and on lower ones, which are settled by then.
    for (let higher = 1; higher <= STARTING_POINTS; higher++) {
      for (let lower = 1; lower <= higher; lower++) {
        let change = 1;
        while (change > TOLERANCE) change = Math.max(this.improve(higher, lower), this.improve(lower, higher));
      }
    }
  }

  chanceBeforeRoll({ own, opponent, guard }: Stand): number {
    return this.chance(own, opponent, guard);
  }

  odds({ own, opponent, guard, swords }: Position): Odds {
    this.weigh(own, opponent, guard);
    return { strike: this.strike[swords] ?? 0, press: this.press[swords] ?? 0 };
  }

  private chance(own: number, opponent: number, guard: number): number {
    return this.chances[slotOf(own, opponent, guard)] ?? 0;
  }

  /** One sweep over the guards of a score. Returns the largest change. */
  private improve(own: number, opponent: number): number {
    let change = 0;
    for (let guard = 0; guard < GUARDS; guard++) {
      this.weigh(own, opponent, guard);
      const chance = this.afterRolling(0, 0);
      change = Math.max(change, Math.abs(chance - this.chance(own, opponent, guard)));
      this.chances[slotOf(own, opponent, guard)] = chance;
    }
    return change;
  }

  /** From eight swords down, since a press only leads to more. */
  private weigh(own: number, opponent: number, guard: number): void {
    const afterFumble = 1 - this.chance(opponent, own, 0);
    for (let swords = PRESS.dice; swords >= 0; swords--) {
      const shields = PRESS.dice - swords;
      const left = Math.max(0, opponent - damageOf(swords, guard));
      this.strike[swords] = 1 - this.chance(left, own, shields);
      this.press[swords] = shields === 0 ? 0 : afterFumble / (1 << shields) + this.afterRolling(swords, 1);
    }
  }

  /** The chance that comes from rolling all but `kept` swords, getting at least `least` more, and choosing well. */
  private afterRolling(kept: number, least: number): number {
    const spread = SPREAD[PRESS.dice - kept] ?? [];
    let chance = 0;
    for (let more = least; more < spread.length; more++) {
      chance += (spread[more] ?? 0) * Math.max(this.strike[kept + more] ?? 0, this.press[kept + more] ?? 0);
    }
    return chance;
  }
}
