import { batch, type ReadonlySignal } from '@preact/signals';
import type { App } from '../../../../app/app';
import { Viewer } from '../../../../app/round/viewer';
import type { RoundStatus } from '../../../../domain/core/rules';
import type { PuzzleRun } from '../../../../domain/robot-lab/runs-v1';
import type { LabMoment } from '../../../../entities/robot-lab/lab-moment';
import type { LabWork } from '../../lab-scene';
import { PuzzleSession } from './puzzle-session';

/** Runs a replay's program through one delivery after another. Its positions count steps. */
export class PuzzleReplay implements LabWork {
  readonly session: PuzzleSession;
  readonly viewer: Viewer;
  /** The position at which each delivery ends. In a loop they differ in length. */
  private readonly ends: readonly number[];

  constructor(
    private readonly app: App,
    run: PuzzleRun,
  ) {
    const help = { showsBelt: true, givesHints: false, slots: run.program.length };
    this.session = new PuzzleSession(app, run, help, { shown: run.program });
    let length = 0;
    this.ends = this.session.playback.runs.value.map(({ steps }) => (length += Math.max(1, steps.length)));
    this.viewer = new Viewer({
      length,
      leap: 1,
      goTo: (position) => this.goTo(position),
    });
    this.goTo(0);
  }

  get moment(): LabMoment {
    return this.session.moment;
  }

  get status(): ReadonlySignal<RoundStatus> {
    return this.session.status;
  }

  advance(elapsedMs: number): boolean {
    const { viewer } = this;
    const { animator, playback } = this.session;
    const pacedMs = viewer.paced(elapsedMs);
    // Only a step that has played to its end moves the position on. One that a seek has stopped does not.
    const wasMoving = animator.isMoving.value;
    const moves = playback.advance(pacedMs);
    if (animator.isMoving.value || pacedMs === 0 || viewer.isAtEnd) return moves;
    if (wasMoving || playback.run.steps.length === 0) viewer.seek(viewer.position.value + 1);
    if (viewer.isAtEnd) this.app.sound.play('robot-lab/solved');
    else playback.stepOn();
    return true;
  }

  private goTo(position: number): void {
    const { playback, status } = this.session;
    const testsDone = this.ends.filter((end) => end <= position).length;
    const test = Math.min(this.ends.length - 1, testsDone);
    batch(() => {
      playback.jump(test, position - (this.ends[test - 1] ?? 0));
      playback.verdicts.value = Array<boolean>(testsDone).fill(true);
      status.value = position < this.viewer.track.length ? 'playing' : 'won';
    });
  }
}
