import { type Position, PRESS, type PressTuning, type Stand } from './press-rules';
import { damageOf } from './symbol-dice';

/** The mover's chance to win the bout after each choice, with perfect play from then on. With no shield, `press` is 0. */
export interface Odds {
  readonly strike: number;
  readonly press: number;
}

const TOLERANCE = 1e-12;

/** `[dice][swords]`: the chance of that many swords on that many dice. */
function spreadsUpTo(most: number): number[][] {
  const spreads = [[1]];
  for (let dice = 1; dice <= most; dice++) {
    const fewer = spreads[dice - 1] ?? [];
    spreads.push(
      Array.from({ length: dice + 1 }, (_, swords) => ((fewer[swords - 1] ?? 0) + (fewer[swords] ?? 0)) / 2),
    );
  }
  return spreads;
}

/** Press, solved exactly by value iteration when this is made. */
export class PressSolver {
  /** The mover's chance before rolling. With no points it stays 0. */
  private readonly chances: Float64Array;
  /** Scratch values for the position being evaluated, indexed by the number of swords. */
  private readonly strike: Float64Array;
  private readonly press: Float64Array;
  private readonly spreads: number[][];

  constructor(readonly tuning = PRESS) {
    this.chances = new Float64Array(this.slotOf(tuning.points + 1, 0, 0));
    this.strike = new Float64Array(tuning.dice + 1);
    this.press = new Float64Array(tuning.dice + 1);
    this.spreads = spreadsUpTo(tuning.dice);
    // Points never rise, so a pair of scores depends only on itself and on lower pairs, which are solved first.
    for (let higher = 1; higher <= tuning.points; higher++) {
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

  private slotOf(own: number, opponent: number, guard: number): number {
    return (own * (this.tuning.points + 1) + opponent) * (this.tuning.dice + 1) + guard;
  }

  private chance(own: number, opponent: number, guard: number): number {
    return this.chances[this.slotOf(own, opponent, guard)] ?? 0;
  }

  /** One round of value iteration over every guard size at this score. Returns the largest change. */
  private improve(own: number, opponent: number): number {
    let change = 0;
    for (let guard = 0; guard <= this.tuning.dice; guard++) {
      this.weigh(own, opponent, guard);
      const chance = this.afterRolling(0, 0);
      change = Math.max(change, Math.abs(chance - this.chance(own, opponent, guard)));
      this.chances[this.slotOf(own, opponent, guard)] = chance;
    }
    return change;
  }

  /** From the most swords down, since a press only leads to more. */
  private weigh(own: number, opponent: number, guard: number): void {
    const afterFumble = 1 - this.chance(opponent, own, 0);
    for (let swords = this.tuning.dice; swords >= 0; swords--) {
      const shields = this.tuning.dice - swords;
      const left = Math.max(0, opponent - damageOf(swords, guard));
      this.strike[swords] = 1 - this.chance(left, own, shields);
      this.press[swords] = shields === 0 ? 0 : afterFumble / (1 << shields) + this.afterRolling(swords, 1);
    }
  }

  /** The chance that comes from rolling all but `kept` swords, getting at least `least` more, and choosing well. */
  private afterRolling(kept: number, least: number): number {
    const spread = this.spreads[this.tuning.dice - kept] ?? [];
    let chance = 0;
    for (let more = least; more < spread.length; more++) {
      chance += (spread[more] ?? 0) * Math.max(this.strike[kept + more] ?? 0, this.press[kept + more] ?? 0);
    }
    return chance;
  }
}

const solved = new Map<string, PressSolver>();

/** Solved when it is first needed. */
export function pressSolver(tuning: PressTuning): PressSolver {
  const key = JSON.stringify(tuning);
  const solver = solved.get(key) ?? new PressSolver(tuning);
  solved.set(key, solver);
  return solver;
}
