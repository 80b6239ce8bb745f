import type { App } from '../../app/app';
import { lessonOf } from '../../app/robot-lab/campaign';
import { PUZZLE_FORMAT, type PuzzleRun, puzzleRunOf } from '../../app/robot-lab/replays';
import type { Spots } from '../../engine/stage';
import { LabView } from '../../entities/robot-lab/lab-view';
import { GameScene, recorder } from '../common/game-scene';
import { Bench } from './bench';
import { BenchScreen } from './bench-screen';
import { PuzzleScreen } from './puzzle-screen';
import { watchPuzzle } from './watching';
import { Workshop } from './workshop';

export class LabScene extends GameScene {
  constructor(app: App) {
    super('robot-lab', app);
  }

  create(): void {
    const { app } = this;
    const lesson = lessonOf(app.choice.value);
    const run = app.showing.value?.replay.run as PuzzleRun | undefined;
    const watched = run && watchPuzzle(app, run);
    const work = watched?.workshop ?? (lesson ? new Workshop(app, lesson) : new Bench(app));
    const view = new LabView(this);
    this.everyFrame((timeMs, elapsedMs) => {
      if (!app.pauses.any.value) (watched ?? work).advance(app.paced(elapsedMs));
      view.draw(work.moment, timeMs);
    });

    const isPlayed = work instanceof Workshop && !watched;
    this.beginRound(
      isPlayed ? recorder(PUZZLE_FORMAT, () => puzzleRunOf(work.lesson, work.editor.cards.value)) : undefined,
    );
    this.untilShutdown(
      work.status.subscribe((status) => this.report(status, work instanceof Workshop ? work.stars : 0)),
    );
    const onLayout = (spots: Spots): void => view.layOut(spots);
    this.show(
      work instanceof Bench ? (
        <BenchScreen bench={work} onLayout={onLayout} />
      ) : (
        <PuzzleScreen workshop={work} viewer={watched?.viewer} hasResult={this.hasResult} onLayout={onLayout} />
      ),
    );
  }
}
