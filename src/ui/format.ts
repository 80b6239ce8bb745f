import type { Language } from '../locales/languages';

const decimalMarks = new Map<Language, string>();

function decimalMarkOf(language: Language): string {
  const mark = decimalMarks.get(language) ?? new Intl.NumberFormat(language).formatToParts(0.5)[1]?.value ?? '.';
  decimalMarks.set(language, mark);
  return mark;
}

/** As a stopwatch shows it, `1:05.30`: cut off, not rounded. */
export function formatTime(ms: number, language: Language, decimals: 1 | 2 = 2): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  const fraction = String(ms % 1000)
    .padStart(3, '0')
    .slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}${decimalMarkOf(language)}${fraction}`;
}

/** `12.5%`. With `isSigned`, a gain shows its plus. */
export function formatPercent(share: number, language: Language, isSigned = false): string {
  return share.toLocaleString(language, {
    style: 'percent',
    maximumFractionDigits: 1,
    signDisplay: isSigned ? 'exceptZero' : 'auto',
  });
}

/** A UTC date in words, such as `25 December`. */
export function formatDay(
  day: string,
  language: Language,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string {
  return new Date(day).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
}
