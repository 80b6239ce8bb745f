import type { CargoItem } from '../../../../entities/robot-lab/cargo';
import { titleOf } from '../../card-face';
import type { useFloorWords } from '../../floor-words';
import type { PuzzleSession } from './puzzle-session';

/** All that a delivery's picture says, for screen readers. */
export function factsOf(
  { puzzle, floor: { needs } }: PuzzleSession,
  test: number,
  t: ReturnType<typeof useFloorWords>,
): string {
  const { belt = [], on = [] } = puzzle.tests[test] ?? {};
  const list = (values: readonly number[]): string => values.join(', ') || t.plain('nothing');
  const say = (item: CargoItem): string => {
    if (item.kind === 'silence') return t.plain('wantsSilence');
    if (item.kind === 'belt') return t.plain('wantsBelt', { belt: list(item.values) });
    const robot = titleOf(item.robot);
    if (item.kind === 'lamp') return t.plain(item.isOn ? 'wantsOn' : 'wantsOff', { robot });
    return t.plain('wantsLine', { robot, line: list(item.values) });
  };
  return [
    t.plain('deliveryFacts', { number: test + 1, count: needs.cargoes.length, belt: list(belt) }),
    ...needs.robots.map((robot) => t.plain(on.includes(robot) ? 'startsOn' : 'startsOff', { robot: titleOf(robot) })),
    ...(needs.cargoes[test] ?? []).map(say),
  ].join(' ');
}

export function verdictPicture(verdict: boolean | undefined): string {
  return verdict === undefined ? 'robot-lab/van' : verdict ? 'ui/passed' : 'ui/cross';
}
