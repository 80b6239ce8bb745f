import * as v from 'valibot';
import { forfeitDuel } from '../../app/dice-duel/forfeit';
import type { Duel } from '../../domain/dice-duel/duel';
import type { DuelSetup } from '../../domain/dice-duel/duel-round';
import type { DuelRun } from '../../domain/dice-duel/runs-v1';
import { modeRoutes, type TypedRoutes } from '../common/mode-view';
import type { DuelRequest, DuelView } from './duel-view';
import { PlayScene } from './play-scene';
import { ReplayScene } from './replay-scene';

const Series = v.fallback(v.tuple([v.number(), v.number()]), [0, 0]);

export function duelRoutes<Setup extends DuelSetup, D extends Duel, Run extends DuelRun>(
  view: DuelView<Setup, D, Run>,
): TypedRoutes<DuelRequest> {
  return modeRoutes<DuelRequest, Run>({
    mode: view.mode,
    requestFor: (_app, difficulty) => ({ difficulty, series: [0, 0] }),
    requestToContinue: (_app, { difficulty }, series) => ({ difficulty, series: v.parse(Series, series) }),
    forfeit: forfeitDuel,
    play: (context, request, continued) => new PlayScene(context, view, request, continued),
    replays: { mode: view.mode, watch: (context, { replay }) => new ReplayScene(context, view, replay) },
  });
}
