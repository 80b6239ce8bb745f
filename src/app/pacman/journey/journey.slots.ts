import * as v from 'valibot';
import { RecordValue } from '../../saves/save-format';
import { record, type Slot } from '../../saves/slot';

/** By level number: its stars and whether it was skipped, as the bits of `STAR`. Each is kept once earned. */
export const JOURNEY_STARS: Slot<number> = {
  ...record('pacman/journey/*', (own, other) => own | other),
  // With more bits, `|` gives a negative number.
  schema: v.pipe(RecordValue, v.maxValue(2 ** 31 - 1)),
};
