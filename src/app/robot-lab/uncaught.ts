// An alarm that nothing catches: which card threw it, and what would mend that.
import { orderOf } from '../../domain/robot-lab/cards';
import type { Puzzle, TestRun } from '../../domain/robot-lab/puzzle';
import type { RowStep } from '../../domain/robot-lab/trace';

/** `magic` and `off` say that a Catch is missing. The others are for a puzzle that offers none. */
export type AlarmFault = 'magic' | 'off' | 'hide' | 'wake' | 'late' | 'switched' | 'unwakeable';

export function uncaughtStep({ steps, end }: TestRun): RowStep | undefined {
  return end.alarm && steps.findLast(({ effect }) => effect === 'threw');
}

export function alarmFault({ cards }: Puzzle, run: TestRun): AlarmFault | undefined {
  const { steps, end } = run;
  if (!end.alarm) return undefined;
  const { kind, robot } = end.alarm;
  if (cards.includes(`catch:${kind}`)) return kind;
  if (kind === 'magic') return 'hide';
  if (robot === 'nexus6' || !cards.includes(`power:${robot}`)) return 'unwakeable';
  const switches = steps.filter(({ card }) => orderOf(card).action === 'power' && orderOf(card).robot === robot);
  if (switches.some(({ effect }) => effect === 'ran')) return 'switched';
  return switches.some(({ before }) => before.alarm) ? 'late' : 'wake';
}
