import bundled from 'virtual:mazes.rush';
import { levelOf } from '../catalogue';
import type { Level } from '../level';
import type { Conditions } from '../record-ids';

export const RUSH_LEVELS: readonly Level[] = bundled.map((file) => levelOf('rush', file));

/** The id of a maze's high-score table. `number` counts from 1. */
export function rushTable(number: number, { difficulty, isCoop, speed }: Conditions): string {
  return `rush-${number}/${difficulty}/${isCoop ? 2 : 1}/${speed}`;
}
