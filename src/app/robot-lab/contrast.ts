import { ROBOT_NAMES } from '../../domain/robot-lab/cards';
import { MAGIC_VALUE } from '../../domain/robot-lab/exceptions';
import type { Puzzle } from '../../domain/robot-lab/puzzle';

type Delivery = Puzzle['tests'][number];

/** What some deliveries have and the others lack: a 42, or a robot that starts asleep. */
export interface Contrast {
  readonly kind: 'magic' | 'off';
  readonly has: (delivery: Delivery) => boolean;
}

/** It is named only if a card on offer can tell the two groups apart. */
export function contrastIn({ cards, fixed, tests }: Puzzle): Contrast | undefined {
  const offers = (pattern: RegExp): boolean => [...fixed, ...cards].some((card) => pattern.test(card));
  const splits = (has: Contrast['has']): boolean => tests.some(has) && !tests.every(has);
  const hasMagic: Contrast['has'] = ({ belt }) => belt.includes(MAGIC_VALUE);
  if (offers(/:(magic|plain)$/) && splits(hasMagic)) return { kind: 'magic', has: hasMagic };
  const [isAsleep, another] = ROBOT_NAMES.map(
    (robot): Contrast['has'] =>
      ({ on }) =>
        !on?.includes(robot),
  ).filter(splits);
  return offers(/^catch:off$/) && isAsleep && !another ? { kind: 'off', has: isAsleep } : undefined;
}
