export const LIMITS = {
  side: 256,
  ghosts: 64,
  sleepers: 200,
  players: 2,
  bytes: 2 * 1024 * 1024,
  nameLength: 60,
} as const;
