/** For each level, on easy, normal and hard. docs/figures.md says how they are set. */
// biome-ignore format: a table
export const TARGET_SECONDS: readonly (readonly [number, number, number])[] = [
  [30, 25, 20],
];
