import { playAll } from '../../../../domain/core/mode';
import type { BenchRun } from '../../../../domain/robot-lab/bench-runs';
import mode from '../../../../modes/robot-lab/bench.mode';
import { recorder } from '../../../common/game-scene';
import { modeRoutes, type PlayRequest, type SceneContext } from '../../../common/mode-view';
import { LabScene } from '../../lab-scene';
import { Bench } from './bench';
import { BenchScreen } from './bench-screen';

const BENCH_ROOM = 4;

class BenchScene extends LabScene<PlayRequest> {
  constructor(
    context: SceneContext,
    private readonly run: BenchRun,
  ) {
    super(context);
  }

  create(): void {
    const { app, run } = this;
    const round = playAll(mode.createRound(run), run.commands);
    const bench = new Bench(app, round);
    const record = recorder(mode, () => ({ setup: run, round }));
    this.show(<BenchScreen bench={bench} onLayout={this.showLab(bench, { record, room: BENCH_ROOM })} />);
  }
}

export default modeRoutes<PlayRequest, BenchRun>({
  mode,
  requestFor: (_app, difficulty) => ({ difficulty }),
  requestToContinue: (_app, { difficulty }) => ({ difficulty }),
  play: (context, _request, continued) =>
    new BenchScene(context, continued?.run ?? { seed: context.app.seeds.next(), commands: [] }),
});
