import type { App } from '../../app/app';
import type { Spots } from '../../engine/stage';
import { LabView } from '../../entities/robot-lab/lab-view';
import { GameScene } from '../common/game-scene';
import { Bench } from './bench';
import { BenchScreen } from './bench-screen';
import { lessonOf } from './campaign';
import { PuzzleScreen } from './puzzle-screen';
import { Workshop } from './workshop';

export class LabScene extends GameScene {
  constructor(app: App) {
    super('robot-lab', app);
  }

  create(): void {
    const { app } = this;
    const lesson = lessonOf(app.choice.value);
    const work = lesson ? new Workshop(app, lesson) : new Bench(app);
    const view = new LabView(this);
    this.everyFrame((timeMs, elapsedMs) => {
      if (!app.pauses.any.value) work.advance(app.paced(elapsedMs));
      view.draw(work.moment, timeMs);
    });

    this.beginRound();
    this.untilShutdown(
      work.status.subscribe((status) => this.report(status, work instanceof Workshop ? work.stars : 0)),
    );
    const onLayout = (spots: Spots): void => view.layOut(spots);
    this.show(
      work instanceof Bench ? (
        <BenchScreen bench={work} onLayout={onLayout} />
      ) : (
        <PuzzleScreen workshop={work} hasResult={this.hasResult} onLayout={onLayout} />
      ),
    );
  }
}
