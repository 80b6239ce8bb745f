import { type Card, orderOf, type RobotName } from './cards';
import { Lab, startingState } from './lab';
import type { PuzzleTest } from './puzzle';
import { traceOf } from './trace';

export type Start = Omit<PuzzleTest, 'want'>;

export interface Mishap {
  /** The belt on which the row left an alarm uncaught, or never ended. */
  readonly index: number;
  readonly cause: 'alarm' | 'endless';
}

/**
 * Makes what a row does to these belts into tests: the lines spoken, the belt at the end, and the lamp of each robot
 * that the row switches and never gives an order.
 */
export function deliveriesOf(
  starts: readonly Start[],
  row: readonly Card[],
): { tests: PuzzleTest[] } | { mishap: Mishap } {
  const lab = new Lab();
  const orders = row.map(orderOf);
  const isLamp = (name: RobotName): boolean =>
    row.includes(`power:${name}`) && orders.every(({ robot, action }) => robot !== name || action === 'power');
  const lamps = (['r2d2', 'c3po'] as const).filter(isLamp);
  const tests: PuzzleTest[] = [];
  for (const [index, start] of starts.entries()) {
    const { end, isEndless } = traceOf(lab, startingState(start.belt, start.on), row);
    if (isEndless || end.alarm) return { mishap: { index, cause: isEndless ? 'endless' : 'alarm' } };
    const power = Object.fromEntries(lamps.map((name) => [name, end.power[name]]));
    const want = { ...(end.said.length > 0 && { said: end.said }), belt: end.belt, ...(lamps.length > 0 && { power }) };
    tests.push({ ...start, want });
  }
  return { tests };
}
