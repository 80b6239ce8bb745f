import { record } from '../../saves/slot';

/** By level number: its stars and whether it was skipped, as the bits of `STAR`. Each is kept once earned. */
export const JOURNEY_STARS = record('pacman/journey/*', (own, other) => own | other);
