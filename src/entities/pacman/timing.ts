/** Everything stands still this long when a ghost is eaten. The round's clock does too, so it costs no time. */
export const GULP_TICKS = 7;
