import type { Difficulty } from '../../domain/core/difficulty';

type Seconds = readonly [bronze: number, silver: number, gold: number];

/** By the maze's fingerprint. `npm run bench -- medals` derives them. */
export const MEDAL_SECONDS: Readonly<Record<string, Readonly<Record<Difficulty, Seconds>>>> = {
  // Patio
  w13u58: { easy: [140, 44, 35], normal: [100, 34, 25], hard: [90, 22, 16] },
  // Plaza
  d2vcb: { easy: [230, 76, 61], normal: [190, 62, 47], hard: [130, 42, 29] },
  // Metro
  '17pnzt': { easy: [360, 117, 102], normal: [280, 92, 79], hard: [210, 70, 55] },
};
