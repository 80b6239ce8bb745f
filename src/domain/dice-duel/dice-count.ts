/** How many dice a game of Classic can have. */
export const DICE = { least: 1, usual: 5, most: 20 } as const;

export function isDiceCount(count: number): boolean {
  return Number.isInteger(count) && count >= DICE.least && count <= DICE.most;
}
