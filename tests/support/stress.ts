/** `STRESS=long` asks for the long size. */
export function sized(quick: number, long: number): number {
  return process.env.STRESS === 'long' ? long : quick;
}

export const SEED = Number(process.env.SEED ?? 1);
