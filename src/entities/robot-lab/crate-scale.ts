// A crate's height and colour both follow its level: its value's place, from 0 to 1, among those of its delivery.

export type CrateScale = (value: number) => number;

/** Levels below and above the known values are kept for those that cards make. */
const MARGIN = 0.1;
/** Mostly by rank, so that 41 and 42 can be told apart beside a 76. */
const BY_RANK = 0.7;

/** A larger value always has a higher level, also one that is not among `values`. */
export function crateScale(values: readonly number[]): CrateScale {
  const known = [...new Set(values)].sort((a, b) => a - b);
  const [least = 0, most = 0] = [known[0], known.at(-1)];
  const levelAt = (rank: number): number => {
    if (least === most) return 0.5;
    const share =
      (BY_RANK * rank) / (known.length - 1) + ((1 - BY_RANK) * ((known[rank] ?? 0) - least)) / (most - least);
    return MARGIN + (1 - 2 * MARGIN) * share;
  };
  const beyond = (distance: number): number => (MARGIN * distance) / (distance + 2);
  return (value) => {
    if (value <= least) return levelAt(0) - beyond(least - value);
    if (value >= most) return levelAt(known.length - 1) + beyond(value - most);
    const rank = known.findLastIndex((each) => each <= value);
    const [below = 0, above = 0] = known.slice(rank);
    return levelAt(rank) + ((levelAt(rank + 1) - levelAt(rank)) * (value - below)) / (above - below);
  };
}

/** From violet through blue and green to orange. Red is the 42's alone. */
export function crateColour(level: number, lightness = 68): string {
  return `hsl(${Math.round(295 - 290 * Math.min(level, 0.92))} 88% ${lightness}%)`;
}
