import { type Pair, type PressChoice, type Seat, withSeat } from './duel';
import { afterBout, boutOf, matchWinner, type PressMatch, type PressState, positionOf, standOf } from './press-match';
import type { Position } from './press-rules';
import type { PressSolver } from './press-solver';

export interface Mistake {
  readonly seat: Seat;
  readonly bout: number;
  readonly position: Position;
  readonly choice: PressChoice;
  /** The share of the match that it gave away. */
  readonly cost: number;
  /** Its place in `chances`. */
  readonly step: number;
}

/**
 * A match, judged by the first seat's chance to win it under perfect play. That chance moves only by a roll or by a
 * mistake, so the last one is exactly the first, plus `luck`, less the first seat's `givenAway`, plus the second's.
 */
export interface Review {
  /** Before each step, and at the end. */
  readonly chances: readonly number[];
  /** The steps at which a later bout begins. */
  readonly boutStarts: readonly number[];
  readonly luck: number;
  readonly givenAway: Pair<number>;
  /** The costliest first. */
  readonly mistakes: readonly Mistake[];
}

/** Smaller differences are the solver's rounding. */
const NEGLIGIBLE = 1e-9;

export function reviewMatch(match: PressMatch, solver: PressSolver): Review {
  const states = [...match.history.map(({ state }) => state), match.state];
  const chances = states.map((state) => matchChance(state, solver));

  const mistakes = match.history.flatMap(({ state, command }, step): Mistake[] => {
    const position = positionOf(state);
    if (!position || command === 'roll') return [];
    const cost = Math.abs(matchChance(state, solver) - matchChance(state, solver, command));
    return cost > NEGLIGIBLE ? [{ seat: state.mover, bout: boutOf(state), position, choice: command, cost, step }] : [];
  });
  const givenAway = mistakes.reduce<Pair<number>>(
    (sums, { seat, cost }) => withSeat(sums, seat, sums[seat] + cost),
    [0, 0],
  );
  const swing = (chances.at(-1) ?? 0) - (chances[0] ?? 0);
  return {
    chances,
    boutStarts: match.history.flatMap(({ state }, step) =>
      boutOf(state) > boutOf(states[step - 1] ?? state) ? step : [],
    ),
    luck: swing + givenAway[0] - givenAway[1],
    givenAway,
    mistakes: mistakes.sort((a, b) => b.cost - a.cost),
  };
}

/** The first seat's chance to win the match, if the mover now takes `choice`, or else the better one. */
function matchChance(state: PressState, solver: PressSolver, choice?: PressChoice): number {
  const { tuning } = solver;
  const winner = matchWinner(state, tuning);
  if (winner !== undefined) return winner === 0 ? 1 : 0;
  const position = positionOf(state);
  const odds = position && solver.odds(position);
  const afterRoll = odds && (choice ? odds[choice] : Math.max(odds.strike, odds.press));
  const mover = afterRoll ?? solver.chanceBeforeRoll(standOf(state));
  const bout = state.mover === 0 ? mover : 1 - mover;
  return (
    bout * matchChance(afterBout(state.wins, 0, tuning), solver) +
    (1 - bout) * matchChance(afterBout(state.wins, 1, tuning), solver)
  );
}
