import type { Point } from '../../domain/core/direction';
import type { Area } from '../../engine/screen-area';
import { type CargoItem, type Difference, rowDuring, valuesIn } from './cargo';
import { HEIGHT, rowsOf, type TruckPlan, WIDTH, widthOf } from './floor-plan';
import { type DeliveryMoment, type LabMoment, POSE } from './lab-moment';
import { crateHeight, type LabPainter, smallestText } from './lab-painter';

/**
 * One frame of a delivery's truck. What it waits for stands in outline, and turns solid as the lab matches it.
 * A fault is marked here only if something is missing. What is wrong is marked where it lies.
 */
export class TruckView {
  constructor(
    private readonly painter: LabPainter,
    private readonly unit: number,
    private readonly plan: TruckPlan,
    private readonly moment: LabMoment,
    private readonly idleMs: number,
  ) {}

  /** `shift` moves it to the right. */
  draw(delivery: DeliveryMoment, shift: number): void {
    const { box: docked, ground, rowWidth, rowHeight } = this.plan;
    const { painter, unit } = this;
    const { stamps } = painter;
    const box = { ...docked, x: docked.x + shift };
    const foot = box.y + box.height;
    const cab = (WIDTH.cab + 0.2) * unit;
    const chassis = { x: box.x - 0.1 * unit, y: foot - 1, width: box.width + unit, height: 0.34 * unit };
    painter.panel(box, { fill: 'ink', edge: 'truck', line: unit / 9, radius: unit / 4, alpha: 0.94 });
    painter.panel(chassis, { fill: 'truck', radius: unit / 8 });
    const cabX = box.x + box.width + cab / 2 - 0.1 * unit;
    const shake = Math.sin(this.idleMs / 90) * unit * 0.008;
    stamps.picture('robot-lab/cab', cab, {
      x: cabX,
      y: ground - 0.3 * unit - cab / 2 + shake,
      frame: delivery.hasPassed ? 1 : delivery.difference || this.moment.state.alarm ? 2 : 0,
    });
    const wheel = (HEIGHT.chassis - 0.03) * unit;
    for (const x of [box.x + 0.9 * unit, box.x + 1.9 * unit, cabX])
      stamps.picture('robot-lab/wheel', wheel, { x, y: ground - wheel / 2, degrees: (115 * shift) / wheel });

    const rows = rowsOf(delivery.cargo, rowWidth);
    for (const [index, row] of rows.entries()) {
      const y = foot - (rows.length - index) * rowHeight - unit / 12;
      let x = box.x + (box.width - row.reduce((sum, item) => sum + widthOf(item), 0) * unit) / 2;
      for (const item of row) {
        const area = { x, y: y + unit / 8, width: widthOf(item) * unit, height: rowHeight - unit / 8 };
        this.drawItem(item, area, delivery);
        x += area.width;
      }
    }
    if (delivery.hasPassed) stamps.picture('ui/passed', unit * 1.1, { x: box.x + box.width, y: box.y + 0.3 * unit });
  }

  private drawItem(item: CargoItem, area: Area, { difference, showsMatches }: DeliveryMoment): void {
    const { unit } = this;
    const { state, step, share } = this.moment;
    if (item.kind === 'line') this.drawLine(item, area, difference);
    else if (item.kind === 'belt') {
      const x = area.x + (area.width - Math.max(1, item.values.length) * unit) / 2;
      const faultAt = difference?.kind === 'belt' ? difference.index : undefined;
      const belt = step && share < 1 ? rowDuring(step.before.belt, step.after.belt, share) : state.belt;
      this.drawCrates(item.values, showsMatches ? belt : [], { x, y: area.y + area.height }, faultAt);
    } else {
      const isMet = item.kind === 'silence' ? state.said.length === 0 : state.power[item.robot] === item.isOn;
      this.drawSign(item, area, isMet && showsMatches);
    }
  }

  private drawSign(item: CargoItem & { kind: 'lamp' | 'silence' }, area: Area, isMet: boolean): void {
    const { painter, unit } = this;
    const { stamps } = painter;
    const height = Math.min(area.height - unit / 8, 1.9 * unit);
    const frame = {
      x: area.x + unit / 10,
      y: area.y + area.height - height - unit / 16,
      width: area.width - unit / 5,
      height,
    };
    painter.panel(frame, {
      fill: isMet ? 'raised' : undefined,
      edge: isMet ? 'power' : 'soft-text',
      line: unit / 18,
      radius: unit / 4,
      isDashed: !isMet,
    });
    const size = Math.min(height * 0.85, 1.2 * unit);
    const y = frame.y + height / 2;
    if (item.kind === 'silence') {
      stamps.picture('robot-lab/silence', size, { x: frame.x + frame.width / 2, y });
      return;
    }
    const pose = POSE[item.isOn ? 'awake' : 'asleep'];
    stamps.picture(`robot-lab/${item.robot}`, size, { x: frame.x + size / 2, y, frame: pose });
    const text = Math.max(smallestText(), unit * 0.34);
    const lamp = Math.max(1, Math.min(size * 0.85, height - text - unit / 8));
    const width = frame.width - size * 0.9 - unit / 8;
    const x = frame.x + size * 0.9 + width / 2;
    stamps.picture('robot-lab/lamp', lamp, { x, y: y - text / 2, frame: Number(item.isOn) });
    painter.label(item.isOn ? 'on' : 'off', text, width, { x, y: y + lamp / 2 - text / 8 });
  }

  private drawLine(item: CargoItem & { kind: 'line' }, area: Area, difference: Difference | undefined): void {
    const { painter, unit, idleMs } = this;
    const spoken = this.moment.hidesValues ? undefined : this.moment.state.said[item.place];
    const { step, share } = this.moment;
    const isSaid = spoken === item.text;
    const saidShare = step?.before.said.length === item.place ? share : 1;
    const size = Math.min(area.height, (WIDTH.portrait + 0.15) * unit);
    const portrait = { x: area.x - 0.15 * unit, y: area.y + area.height - size, width: size, height: size };
    painter.stamps.picture(`robot-lab/${item.robot}`, size, {
      x: portrait.x + size / 2,
      y: portrait.y + size / 2,
      frame: POSE.speaking,
    });
    const x = area.x + (WIDTH.portrait + 0.1) * unit;
    const bubble = { x, y: area.y, width: area.x + area.width - x, height: area.height - unit / 12 };
    painter.panel(bubble, {
      fill: isSaid && saidShare >= 1 ? 'text' : 'panel',
      edge: 'text',
      line: Math.max(2, unit / 14),
      radius: Math.min(unit * 0.5, bubble.height / 3),
      tail: { x: -0.34 * unit, y: Math.round(Math.max(0.55 * unit, bubble.height - size * 0.45)) },
    });
    const here = difference && 'place' in difference && difference.place === item.place ? difference : undefined;
    const foot = { x: x + 0.2 * unit, y: bubble.y + bubble.height - unit / 6 };
    const faultAt = here?.kind === 'line' ? here.index : undefined;
    // The right crates from the wrong robot must not look delivered.
    this.drawCrates(
      item.values,
      isSaid || faultAt !== undefined ? rowDuring([], valuesIn(spoken ?? ''), saidShare) : [],
      foot,
      faultAt,
    );
    if (here && here.kind !== 'line') painter.fault(here.kind === 'speaker' ? portrait : bubble, unit, idleMs);
  }

  /** `foot` is the row's lower left corner. */
  private drawCrates(wanted: readonly number[], got: readonly number[], foot: Point, faultAt = -1): void {
    const { painter, unit, idleMs } = this;
    const { scale } = this.moment;
    const { tallest } = this.plan;
    const row = { x: foot.x, y: foot.y - tallest, width: wanted.length * unit, height: tallest };
    painter.row(wanted, row, unit, scale, (index) => (wanted[index] === got[index] ? 'solid' : 'outline'));
    if (wanted.length === 0)
      painter.stamps.picture('robot-lab/nothing', unit, { x: foot.x + unit / 2, y: foot.y - unit / 2 });
    const missing = faultAt < got.length ? undefined : wanted[faultAt];
    if (missing === undefined) return;
    const height = crateHeight(scale(missing), unit, tallest);
    painter.fault({ x: foot.x + faultAt * unit, y: foot.y - height, width: unit, height }, unit, idleMs);
  }
}
