import { dayAt, FIRST_DAY, isDay } from './days';

/** By the device's clock. One that is set far back still has the first day to play. */
export function today(): string {
  return dayAt(Math.max(Date.now(), Date.parse(FIRST_DAY)));
}

/** A day's challenge as an address or a message names it: by its date, or as 1 for today. Undefined if there is none yet. */
export function readDay(text: string): string | undefined {
  if (text === '1') return today();
  return isDay(text) && text <= today() ? text : undefined;
}
