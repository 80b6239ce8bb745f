import type { Pair, Seat } from '../../domain/dice-duel/duel';
import type { Choice } from '../choice';
import type { Saves } from '../saves';

type Pairing = Pick<Choice, 'mode' | 'difficulty'>;

/** Classic has one tally, since the difficulty changes only the face across the table. */
function keyOf({ mode, difficulty }: Pairing, seat: Seat): string {
  return `dice-duel/${mode === 'press' ? `press/${difficulty}` : mode}/${seat === 0 ? 'wins' : 'losses'}`;
}

/** Games won and lost against the computer, ever. */
export function tallyOf(saves: Saves, choice: Pairing): Pair<number> {
  return [saves.record(keyOf(choice, 0)) ?? 0, saves.record(keyOf(choice, 1)) ?? 0];
}

export function addToTally(saves: Saves, choice: Pairing, winner: Seat): void {
  saves.updateRecord(keyOf(choice, winner), (count = 0) => count + 1);
}
