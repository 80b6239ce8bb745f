import { DIFFICULTIES, type Difficulty } from '../src/domain/core/difficulty';
import { isOver } from '../src/domain/core/rules';
import { seededDice } from '../src/domain/dice-duel/duel';
import { OPPONENTS } from '../src/domain/dice-duel/opponents';
import { PressMatch, positionOf } from '../src/domain/dice-duel/press-match';
import { PressPlayer } from '../src/domain/dice-duel/press-player';
import { PressSolver } from '../src/domain/dice-duel/press-solver';
import { timeInBrowser } from './in-browser';

/** A whole match between two of the computer's tempers. */
export function computerMatch(
  tempers: readonly [Difficulty, Difficulty],
  solver: PressSolver,
  seed: number,
): PressMatch {
  const match = new PressMatch(seededDice(seed));
  const players = tempers.map((temper, seat) => new PressPlayer(OPPONENTS[temper].temper, solver, seed * 2 + seat));
  while (!isOver(match.status)) {
    const position = positionOf(match.state);
    match.step(position ? players[match.mover].choose(position) : 'roll');
  }
  return match;
}

/** The share of matches that perfect play wins from the first seat. */
export function perfectPlayWins(against: Difficulty, solver: PressSolver, matches: number): number {
  let wins = 0;
  for (let seed = 1; seed <= matches; seed++)
    wins += Number(computerMatch(['hard', against], solver, seed).status === 'won');
  return wins / matches;
}

export async function printPressFigures(matches: number): Promise<void> {
  const solver = new PressSolver();
  console.log(`Press matches that perfect play wins from the first seat, seeds 1 to ${matches}`);
  console.table(
    Object.fromEntries(
      DIFFICULTIES.map((against) => [against, `${(100 * perfectPlayWins(against, solver, matches)).toFixed(1)}%`]),
    ),
  );
  console.log(
    'Solving Press:',
    await timeInBrowser('src/domain/dice-duel/press-solver.ts', 'new subject.PressSolver()'),
  );
}
