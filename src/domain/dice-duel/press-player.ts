import { Random } from '../core/random';
import type { PressChoice } from './duel';
import type { Temper } from './opponents';
import { type Position, stakesOf } from './press-rules';
import type { PressSolver } from './press-solver';

/** The computer's side in Press. It is shown the position and nothing else, so it can neither see nor bend a roll. */
export class PressPlayer {
  private readonly random: Random;

  constructor(
    private readonly temper: Temper,
    private readonly solver: PressSolver,
    seed: number,
  ) {
    this.random = new Random(seed, 'opponent');
  }

  choose(position: Position): PressChoice {
    if (stakesOf(position, this.solver.tuning).shields === 0) return 'strike';
    return this.random.fraction() < this.chanceToPress(position) ? 'press' : 'strike';
  }

  private chanceToPress(position: Position): number {
    const { temper, solver } = this;
    if (temper.kind === 'reckless') {
      const { damage, shields } = stakesOf(position, solver.tuning);
      if (damage >= position.opponent) return 0;
      return shields > 1 ? temper.usually : temper.onLastShield;
    }
    const { strike, press } = solver.odds(position);
    if (temper.kind === 'perfect') return press > strike ? 1 : 0;
    // It never misses a knockout.
    return strike === 1 ? 0 : 1 / (1 + Math.exp((strike - press) / temper.temperature));
  }
}
