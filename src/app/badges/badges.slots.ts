import * as v from 'valibot';
import { asChoice, note, record } from '../saves/slot';

/** By badge: 1 once it is earned. */
export const BADGES_EARNED = record('badges/earned/*', Math.max);

/** By badge: the best that play has come towards its goal, where no other record says so. */
export const BADGE_PROGRESS = record('badges/progress/*', Math.max);

/** By `hero`, `dice` and `crates`: the look that is worn, or '' for none. */
export const WORN_LOOKS = asChoice(note('badges/worn/*', v.string()));
