import { orderOf, type RobotName } from '../../domain/robot-lab/cards';
import type { Step } from '../../domain/robot-lab/lab';

/** What the bench suggests, in order. */
export const TRIES = ['wake', 'sort', 'speak', 'reverse', 'crash', 'pris'] as const;

export type Try = (typeof TRIES)[number];

export function triesDoneBy({ card, effect, after }: Step): Try[] {
  const { action } = orderOf(card);
  const hasRun = effect === 'ran';
  const isDone = {
    wake: after.power.r2d2 || after.power.c3po,
    sort: hasRun && action === 'think',
    speak: hasRun && action === 'speak',
    reverse: hasRun && card === 'think:c3po',
    crash: after.alarm?.kind === 'magic',
    pris: card === 'power:nexus6',
  };
  return TRIES.filter((each) => isDone[each]);
}

/** What has to come before a try, where the chosen robot cannot do it as it is. */
export function stepBefore(next: Try, chosen: RobotName, isOn: boolean): 'pick' | 'wake' | undefined {
  if (next === 'pris' || isOn) return undefined;
  return chosen === 'nexus6' ? 'pick' : 'wake';
}
