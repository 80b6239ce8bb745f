import { effect, type ReadonlySignal, untracked } from '@preact/signals';
import type { RoundStatus } from '../../domain/core/rules';
import { showScenery } from '../../engine/scenery';
import type { Spots } from '../../engine/screen-area';
import type { LabLabels, LabMoment } from '../../entities/robot-lab/lab-moment';
import { LabView } from '../../entities/robot-lab/lab-view';
import { GameScene, type Recorder } from '../common/game-scene';
import { titleOf } from './card-face';
import { useFloorWords } from './floor-words';

/** What the lab's canvas follows. */
export interface LabWork {
  readonly moment: LabMoment;
  readonly status: ReadonlySignal<RoundStatus>;
  readonly stars?: number;
  /** Counts the player's moves. */
  readonly moves?: ReadonlySignal<number>;
  /** Returns whether anything is under way. */
  advance(elapsedMs: number): boolean;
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
    const { preferences } = this.app;
    const view = new LabView(this, labelOf);
    // Dimmed, since the crates must be the brightest things in it.
    this.untilShutdown(showScenery(`robot-lab/room-${room}`, [[0, 0.52]]));
    this.advanceUnlessPaused((elapsedMs) => work.advance(preferences.paced(elapsedMs)));
    this.everyFrame((timeMs) => view.draw(work.moment, timeMs));
    // For a change that no press has made, such as a hint's arrival.
    this.untilShutdown(effect(() => work.moment && this.app.frames.wake()));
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
