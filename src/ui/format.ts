import type { Language } from '../app/language';

/** As a stopwatch shows it, `1:05.30`: cut off, not rounded. */
export function formatTime(ms: number, language: Language, decimals: 1 | 2 = 2): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, '0');
  const fraction = String(ms % 1000)
    .padStart(3, '0')
    .slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}${language === 'de' ? ',' : '.'}${fraction}`;
}

/** `12.5%`. With `isSigned`, a gain shows its plus. */
export function formatPercent(share: number, language: Language, isSigned = false): string {
  return share.toLocaleString(language, {
    style: 'percent',
    maximumFractionDigits: 1,
    signDisplay: isSigned ? 'exceptZero' : 'auto',
  });
}
