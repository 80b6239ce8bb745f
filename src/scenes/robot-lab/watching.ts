import { batch } from '@preact/signals';
import type { App } from '../../app/app';
import { CAMPAIGN } from '../../app/robot-lab/campaign';
import type { PuzzleRun } from '../../app/robot-lab/replays';
import { Viewer } from '../../app/viewer';
import { Workshop } from './workshop';

/** Runs a replay's program through one test after another. Its positions count cards. */
export function watchPuzzle(
  app: App,
  run: PuzzleRun,
): { workshop: Workshop; viewer: Viewer; advance(elapsedMs: number): void } {
  const text = { title: run.id, goal: '' };
  const lesson = CAMPAIGN.find(({ id }) => id === run.id) ?? { number: 0, chapter: 1, text: { en: text, de: text } };
  // "Play" then leads to this puzzle.
  app.choice.value = { ...app.choice.value, level: lesson.number || 1 };
  const workshop = new Workshop(app, { ...lesson, ...run }, run.program);
  const { playback, projector, status } = workshop;
  const steps = Math.max(1, playback.run.steps.length);
  const length = steps * run.tests.length;
  function goTo(position: number): void {
    const test = Math.min(run.tests.length - 1, Math.floor(position / steps));
    batch(() => {
      playback.jump(test, position - test * steps);
      playback.verdicts.value = Array<boolean>(Math.floor(position / steps)).fill(true);
      status.value = position < length ? 'playing' : 'won';
    });
  }
  const viewer = new Viewer({ length, leap: 1, goTo });
  goTo(0);
  return {
    workshop,
    viewer,
    advance(elapsedMs) {
      const pacedMs = viewer.paced(elapsedMs);
      // A seek stops the projector too, but leaves it where the position says.
      const wasMoving = projector.isMoving.value;
      projector.advance(pacedMs);
      if (projector.isMoving.value || pacedMs === 0 || viewer.isAtEnd) return;
      if (wasMoving || playback.run.steps.length === 0) viewer.seek(viewer.position.value + 1);
      if (viewer.isAtEnd) app.sound('robot-lab/solved');
      else playback.stepOn();
    },
  };
}
