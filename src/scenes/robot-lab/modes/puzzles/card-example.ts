import { type Card, orderOf } from '../../../../domain/robot-lab/cards';
import { Lab, startingState } from '../../../../domain/robot-lab/lab';

/** No two cards make the same of it. */
export const EXAMPLE_BELT = [3, 2, 5];

/** What a card makes of the example belt, if it changes that by itself. */
export function exampleOf(card: Card): readonly number[] | undefined {
  const { belt } = new Lab().play(startingState(EXAMPLE_BELT, ['r2d2', 'c3po']), card).after;
  // Without the shelf in the picture, Stash would look like Drop.
  return belt.join() === EXAMPLE_BELT.join() || orderOf(card).action === 'stash' ? undefined : belt;
}
