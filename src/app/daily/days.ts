// The calendar of the daily challenges. A day is its UTC date as text, such as 2026-12-25, so days sort as text.

import { FIRST_DAILY_SEED } from '../../domain/core/random';

export const FIRST_DAY = '2026-12-01';
export const DAY_MS = 86_400_000;

export function dayAt(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

export function addDays(day: string, count: number): string {
  return dayAt(Date.parse(day) + count * DAY_MS);
}

/** 0 for the first day. */
export function numberOfDay(day: string): number {
  return (Date.parse(day) - Date.parse(FIRST_DAY)) / DAY_MS;
}

/** 0 for Monday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** Whether it is a real date, and not before the first day. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && numberOfDay(text) >= 0 && addDays(text, 0) === text;
}

export function dailySeed(day: string): number {
  return FIRST_DAILY_SEED + Number(day.replaceAll('-', ''));
}

export function dayOfDailySeed(seed: number): string | undefined {
  const day = String(seed - FIRST_DAILY_SEED).replace(/^(\d{4})(\d\d)/, '$1-$2-');
  return isDay(day) ? day : undefined;
}
