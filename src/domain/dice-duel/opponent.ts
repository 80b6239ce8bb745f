import type { Difficulty } from '../core/difficulty';
import { Random } from '../core/random';
import type { PressChoice } from './duel';
import { type Position, stakesOf } from './press-rules';
import type { Odds, PressSolver } from './press-solver';

/** How far the decent player strays from the better choice. */
const TEMPERATURE = 0.15;

/** Each temper's chance to press. */
const TEMPERS: Readonly<Record<Difficulty, (position: Position, odds: Odds) => number>> = {
  // Reckless: short of a knockout it wants more, and only a coin-flip fumble gives it pause.
  easy: (position) => {
    const { damage, shields } = stakesOf(position);
    if (damage >= position.opponent) return 0;
    return shields > 1 ? 0.85 : 0.3;
  },
  // Decent: the closer the two choices, the likelier a slip. It never misses a knockout.
  normal: (_, { strike, press }) => (strike === 1 ? 0 : 1 / (1 + Math.exp((strike - press) / TEMPERATURE))),
  hard: (_, { strike, press }) => (press > strike ? 1 : 0),
};

/** The computer's side in Press. It is shown the position and nothing else, so it can neither see nor bend a roll. */
export class Opponent {
  private readonly whim: Random;

  constructor(
    private readonly difficulty: Difficulty,
    private readonly solver: PressSolver,
    seed: number,
  ) {
    this.whim = new Random(seed, 'opponent');
  }

  choose(position: Position): PressChoice {
    if (stakesOf(position).shields === 0) return 'strike';
    return this.whim.fraction() < TEMPERS[this.difficulty](position, this.solver.odds(position)) ? 'press' : 'strike';
  }
}
