import mode from '../../../../modes/robot-lab/bench.mode';
import type { PlayRequest } from '../../../common/mode-view';
import { modeRoutes } from '../../../common/mode-view';
import { LabScene } from '../../lab-scene';
import { Bench } from './bench';
import { BenchScreen } from './bench-screen';

class BenchScene extends LabScene<PlayRequest> {
  create(): void {
    const { app } = this;
    const bench = new Bench(app, mode.createRound({ seed: app.seeds.next() }));
    this.show(<BenchScreen bench={bench} onLayout={this.showLab(bench)} />);
  }
}

export default modeRoutes({
  mode,
  requestFor: ({ selection }): PlayRequest => selection.choice.value,
  play: (context) => new BenchScene(context),
});
