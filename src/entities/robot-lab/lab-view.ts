import type { Point } from '../../domain/core/direction';
import { orderOf, ROBOT_NAMES, type RobotName } from '../../domain/robot-lab/cards';
import { MAGIC_VALUE } from '../../domain/robot-lab/exceptions';
import type { LabState, Step } from '../../domain/robot-lab/lab';
import { arc, centreOf, easeOut, hump } from '../../engine/motion';
import type { Scene } from '../../engine/phaser';
import type { Area, Spots } from '../../engine/screen-area';
import { Stamps } from '../../engine/stamps';
import { isCalm } from '../../theme/look';
import { type CrateMove, cratesAtRest, cratesDuring, type Place } from './crate-moves';

/** The frames of a robot's strip, and of the crate's. */
const POSE = { awake: 0, asleep: 1, working: 2, speaking: 3, crashed: 4 } as const;
const CRATE = { plain: 0, lit: 1, trouble: 2 } as const;

export interface LabMoment {
  readonly state: LabState;
  /** The step on show, and how far it has got. */
  readonly step?: Step;
  readonly share: number;
  /** The most crates that the belt has to hold. */
  readonly capacity: number;
  readonly hidesValues: boolean;
}

/** The robots, the belt and the shelf, at any moment of a step. */
export class LabView {
  private readonly stamps: Stamps;
  private spots: Spots = new Map();

  constructor(scene: Scene) {
    this.stamps = new Stamps(scene);
  }

  layOut(spots: Spots): void {
    this.spots = spots;
    this.stamps.clear();
  }

  draw(moment: LabMoment, timeMs: number): void {
    const idleMs = isCalm.value ? 0 : timeMs;
    this.stamps.frame(() => {
      for (const name of ROBOT_NAMES) {
        const area = this.spots.get(name);
        if (area) this.drawRobot(name, area, moment, idleMs);
      }
      const belt = this.spots.get('belt');
      if (belt) this.drawBelt(belt, this.spots.get('shelf'), moment, idleMs);
    });
  }

  private drawRobot(name: RobotName, area: Area, { state, step, share }: LabMoment, idleMs: number): void {
    const order = step && share < 1 && step.effect !== 'skipped' ? orderOf(step.card) : undefined;
    const action = order?.robot === name ? order.action : undefined;
    const busy = action === 'think' ? 'working' : action === 'speak' ? 'speaking' : 'awake';
    const pose = state.alarm?.robot === name ? 'crashed' : state.power[name] ? busy : 'asleep';
    const size = Math.min(area.width, area.height);
    const { x } = centreOf(area);
    const y = area.y + area.height - size / 2;
    const bob = Math.sin(idleMs / (pose === 'asleep' ? 700 : pose === 'awake' ? 350 : 70) + x) * 0.016;
    const hop = action === 'power' && !isCalm.value ? hump(share) * size * 0.12 : 0;
    this.stamps.picture(`robot-lab/${name}`, size, {
      x,
      y: y - hop - (bob * size) / 2,
      frame: POSE[pose],
      scaleY: 1 + bob,
      degrees: pose === 'crashed' ? 5 + 3 * Math.sin(idleMs / 90) : 0,
    });
  }

  private drawBelt(area: Area, shelf: Area | undefined, moment: LabMoment, idleMs: number): void {
    const { state, step, share, capacity } = moment;
    const size = Math.floor(Math.min(area.width / (capacity + 0.4), area.height / 1.4, shelf?.width ?? Infinity));
    const left = area.x + (area.width - capacity * size) / 2;
    const top = area.y + area.height - size * 0.4;
    const shelfAt = shelf ? { x: centreOf(shelf).x, y: shelf.y + shelf.height - size * 0.35 } : area;
    const pointOf = ({ on, index }: Place): Point => {
      // A high stack overlaps, so that it stays in view.
      if (on === 'shelf')
        return { x: shelfAt.x, y: shelfAt.y - size * (0.5 + (index * 1.5) / Math.max(1.7, state.shelf.length)) };
      return on === 'belt'
        ? { x: left + (index + 0.5) * size, y: top - size / 2 }
        : { x: left + (index + 1.7) * size, y: top + size * 0.3 };
    };

    const rolling = step && share < 1 ? Math.floor(idleMs / 110) % 2 : 0;
    for (let index = 0; index < capacity; index++) {
      this.stamps.picture('robot-lab/belt', size + 1, {
        x: left + (index + 0.5) * size,
        y: top + size / 2,
        frame: rolling,
      });
    }
    for (const [index, scaleX] of [
      [-0.5, -1],
      [capacity + 0.5, 1],
    ] as const) {
      this.stamps.picture('robot-lab/belt', size + 1, { x: left + index * size, y: top + size / 2, frame: 2, scaleX });
    }
    if (shelf) this.stamps.picture('robot-lab/shelf', size * 1.2, { x: shelfAt.x, y: shelfAt.y + size * 0.6 });

    const crates = step ? cratesDuring(step, share) : cratesAtRest(state);
    for (const crate of crates.toSorted((a, b) => a.arch - b.arch)) {
      const at = arc(
        pointOf(crate.from),
        pointOf(crate.to),
        crate.from === crate.to ? crate.share : easeOut(crate.share),
        crate.arch * size,
      );
      this.drawCrate(crate, at, size, moment.hidesValues, idleMs);
    }
  }

  private drawCrate(
    { value, to, share, isLit }: CrateMove,
    at: Point,
    size: number,
    isHidden: boolean,
    idleMs: number,
  ): void {
    const isTrouble = value === MAGIC_VALUE && !isHidden;
    const text = isHidden ? '?' : String(value).replace('-', '−');
    const fall = to.on === 'floor' ? share : 0;
    const pose = { ...at, alpha: 1 - fall * fall, degrees: 70 * fall + (isTrouble ? 4 * Math.sin(idleMs / 80) : 0) };
    this.stamps.picture('robot-lab/crate', size * 1.25, {
      ...pose,
      frame: CRATE[isTrouble ? 'trouble' : isLit ? 'lit' : 'plain'],
    });
    this.stamps.label(text, size * Math.min(0.52, 1.3 / text.length), isTrouble ? 'text' : 'ink', pose);
  }
}
