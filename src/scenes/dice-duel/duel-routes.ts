import type { Duel } from '../../domain/dice-duel/duel';
import type { DuelSetup } from '../../domain/dice-duel/duel-round';
import type { DuelRun } from '../../domain/dice-duel/runs-v1';
import type { TypedRoutes } from '../common/mode-view';
import { modeRoutes } from '../common/mode-view';
import type { DuelRequest, DuelView } from './duel-view';
import { PlayScene } from './play-scene';
import { ReplayScene } from './replay-scene';

export function duelRoutes<Setup extends DuelSetup, D extends Duel, Run extends DuelRun>(
  view: DuelView<Setup, D, Run>,
): TypedRoutes<DuelRequest> {
  return modeRoutes<DuelRequest, Run>({
    mode: view.mode,
    requestFor: ({ selection }) => ({ difficulty: selection.choice.value.difficulty, series: [0, 0] }),
    play: (context, request) => new PlayScene(context, view, request),
    replays: { mode: view.mode, watch: (context, { replay }) => new ReplayScene(context, view, replay) },
  });
}
