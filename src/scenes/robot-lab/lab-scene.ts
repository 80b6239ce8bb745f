import type { ReadonlySignal } from '@preact/signals';
import type { RoundStatus } from '../../domain/core/rules';
import type { Spots } from '../../engine/screen-area';
import type { LabMoment } from '../../entities/robot-lab/lab-view';
import { LabView } from '../../entities/robot-lab/lab-view';
import type { Recorder } from '../common/game-scene';
import { GameScene } from '../common/game-scene';

/** What the lab's canvas follows. */
export interface LabWork {
  readonly moment: LabMoment;
  readonly status: ReadonlySignal<RoundStatus>;
  readonly stars?: number;
  advance(elapsedMs: number): void;
}

/** Draws the robots and the belt, under whichever screen a mode lays over them. */
export abstract class LabScene<Request> extends GameScene<Request> {
  /** Returns the function that the screen calls with the places that it keeps free. */
  protected showLab(work: LabWork, record?: Recorder): (spots: Spots) => void {
    const { pauses, preferences } = this.app;
    const view = new LabView(this);
    this.everyFrame((timeMs, elapsedMs) => {
      if (!pauses.any.value) work.advance(preferences.paced(elapsedMs));
      view.draw(work.moment, timeMs);
    });
    this.beginRound({ record });
    this.untilShutdown(work.status.subscribe((status) => this.report(status, work.stars ?? 0)));
    return (spots) => view.layOut(spots);
  }
}
