import type { ReadonlySignal } from '@preact/signals';
import { effect, untracked } from '@preact/signals';
import type { RoundStatus } from '../../domain/core/rules';
import type { Spots } from '../../engine/screen-area';
import type { LabLabels, LabMoment } from '../../entities/robot-lab/lab-moment';
import { LabView } from '../../entities/robot-lab/lab-view';
import type { Recorder } from '../common/game-scene';
import { GameScene } from '../common/game-scene';
import { titleOf } from './card-face';
import { useFloorWords } from './floor-words';
import { showRoom } from './room';

/** What the lab's canvas follows. */
export interface LabWork {
  readonly moment: LabMoment;
  readonly status: ReadonlySignal<RoundStatus>;
  readonly stars?: number;
  /** Counts the player's moves. */
  readonly moves?: ReadonlySignal<number>;
  advance(elapsedMs: number): void;
}

interface LabOptions {
  readonly room: number;
  readonly level?: number;
  readonly record?: Recorder;
  readonly canContinue?: boolean;
}

const labelOf: LabLabels = (name) =>
  name === 'shelf' || name === 'preview' || name === 'on' || name === 'off'
    ? useFloorWords.now().plain(name)
    : titleOf(name);

/** Draws the robots and the belt, under whichever screen a mode lays over them. */
export abstract class LabScene<Request> extends GameScene<Request> {
  /** Returns the function that the screen calls with the places that it keeps free. */
  protected showLab(work: LabWork, { room, level, record, canContinue = true }: LabOptions): (spots: Spots) => void {
    const { pauses, preferences } = this.app;
    const view = new LabView(this, labelOf);
    this.untilShutdown(showRoom(room));
    this.everyFrame((timeMs, elapsedMs) => {
      if (!pauses.any.value) work.advance(preferences.paced(elapsedMs));
      view.draw(work.moment, timeMs);
    });
    // A puzzle's row is saved by itself, and the bench is free play, so a new round costs nothing.
    this.beginRound({
      record,
      level,
      keeping: record && canContinue ? { stake: () => ({ kind: 'nothing' }) } : undefined,
    });
    this.untilShutdown(
      effect(() => {
        const status = work.status.value;
        if (work.moves?.value) untracked(() => this.keepRound(status));
      }),
    );
    this.untilShutdown(work.status.subscribe((status) => this.report(status, work.stars ?? 0)));
    return (spots) => view.layOut(spots);
  }
}
