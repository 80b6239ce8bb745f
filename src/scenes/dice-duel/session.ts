import type { ReadonlySignal } from '@preact/signals';
import type { Viewer } from '../../app/round/viewer';
import { isOver } from '../../domain/core/rules';
import { type Duel, type Pair, withSeat } from '../../domain/dice-duel/duel';
import type { Opponent } from '../../domain/dice-duel/opponents';
import type { Director } from './director';

/** One game or match, as the scene's panels see it. */
export interface DuelSession<D extends Duel = Duel> {
  readonly director: Director<D>;
  /** Undefined where two people play. */
  readonly opponent: Opponent | undefined;
  /** As they are shown. Until the first roll they can change. */
  readonly names: ReadonlySignal<Pair<string>>;
  /** The id of the tally that it counts for. */
  readonly tally: string;
  /** Games won by each seat since the menu, before this one. */
  readonly series: Pair<number>;
  /** The player's first game of this mode, which comes with tips. */
  readonly isLesson: boolean;
  /** Only in a replay. */
  readonly viewer?: Viewer;
}

export interface SessionProps<D extends Duel = Duel> {
  readonly session: DuelSession<D>;
}

export function seriesAfter({ series, director }: DuelSession): Pair<number> {
  const { status } = director.duel;
  if (!isOver(status)) return series;
  const winner = status === 'won' ? 0 : 1;
  return withSeat(series, winner, series[winner] + 1);
}
