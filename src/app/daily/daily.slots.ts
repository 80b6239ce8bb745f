import { asChoice, record } from '../saves/slot';

/** The best score in a day's challenge, by `day/game`. */
export const DAILY_SCORES = record('daily/scores/*', Math.max);

/** By day: 1 if a challenge was opened before its day was over. Only such a day counts for a streak. */
export const OPENED_IN_TIME = asChoice(record('daily/in-time/*', Math.max));
