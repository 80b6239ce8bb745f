import type { Area } from '../../engine/screen-area';
import { type CargoItem, type Difference, valuesIn } from './cargo';
import { HEIGHT, rowsOf, type TruckPlan, WIDTH, widthOf } from './floor-plan';
import { type DeliveryMoment, type LabMoment, POSE } from './lab-moment';
import { crateHeight, type LabPainter, smallestText } from './lab-painter';

/** One frame of a delivery's truck. What it waits for stands in outline, and turns solid as the lab matches it. */
export class TruckView {
  constructor(
    private readonly painter: LabPainter,
    private readonly unit: number,
    private readonly moment: LabMoment,
    private readonly idleMs: number,
  ) {}

  /** `shift` moves it to the right. */
  draw({ box: docked, ground, rowWidth, rowHeight }: TruckPlan, delivery: DeliveryMoment, shift: number): void {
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
        this.drawItem(item, area, delivery.difference);
        x += area.width;
      }
    }
    if (delivery.hasPassed) stamps.picture('ui/passed', unit * 1.1, { x: box.x + box.width, y: box.y + 0.3 * unit });
    else if (delivery.difference?.kind === 'extra-line' && delivery.difference.place > 0)
      stamps.picture('ui/cross', unit * 0.8, { x: box.x + box.width, y: box.y + 0.3 * unit });
  }

  private drawItem(item: CargoItem, area: Area, difference: Difference | undefined): void {
    const { painter, unit, idleMs } = this;
    const { state, hidesValues } = this.moment;
    if (item.kind === 'line') this.drawLine(item, area, difference);
    else if (item.kind === 'belt') {
      const width = Math.max(1, item.values.length) * unit;
      const height = area.height - unit / 6;
      const row = { x: area.x + (area.width - width) / 2, y: area.y + unit / 6, width, height };
      this.drawCrates(item.values, state.belt, row, difference?.kind === 'belt' ? difference.index : undefined);
    } else {
      const isMet = item.kind === 'silence' ? state.said.length === 0 : state.power[item.robot] === item.isOn;
      const height = Math.min(area.height - unit / 8, 1.9 * unit);
      const frame = {
        x: area.x + unit / 10,
        y: area.y + area.height - height - unit / 16,
        width: area.width - unit / 5,
        height,
      };
      const isSolid = isMet && !hidesValues;
      painter.panel(frame, {
        fill: isSolid ? 'raised' : undefined,
        edge: isSolid ? 'power' : 'text',
        line: unit / 18,
        radius: unit / 4,
        isDashed: !isSolid,
      });
      const size = Math.min(height * 0.85, 1.35 * unit);
      const [x, y] = [frame.x + frame.width / 2, frame.y + height / 2];
      if (item.kind === 'silence') painter.stamps.picture('robot-lab/silence', size, { x, y });
      else {
        const pose = POSE[item.isOn ? 'awake' : 'asleep'];
        painter.stamps.picture(`robot-lab/${item.robot}`, size, { x: x - 0.5 * unit, y, frame: pose });
        const text = Math.max(smallestText(), unit * 0.36);
        const lamp = Math.min(size * 0.85, height - text);
        painter.stamps.picture('robot-lab/lamp', lamp, {
          x: x + 0.65 * unit,
          y: y - text / 2,
          frame: Number(item.isOn),
        });
        painter.label(item.isOn ? 'on' : 'off', text, { x: x + 0.65 * unit, y: y + lamp / 2 - text / 6 });
      }
      const differs =
        item.kind === 'silence'
          ? difference?.kind === 'extra-line'
          : difference?.kind === 'lamp' && difference.robot === item.robot;
      if (differs) painter.fault(frame, unit, idleMs);
    }
  }

  private drawLine(item: CargoItem & { kind: 'line' }, area: Area, difference: Difference | undefined): void {
    const { painter, unit, idleMs } = this;
    const spoken = this.moment.state.said[item.place];
    const isSaid = spoken === item.text && !this.moment.hidesValues;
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
      fill: isSaid ? 'text' : 'panel',
      edge: 'text',
      line: unit / 16,
      radius: Math.min(unit * 0.5, bubble.height / 3),
      isDashed: !isSaid,
      tail: { x: -0.34 * unit, y: Math.round(Math.max(0.55 * unit, bubble.height - size * 0.45)) },
    });
    const pad = Math.min(0.2 * unit, bubble.height / 10);
    const row = {
      x: x + 0.2 * unit,
      y: bubble.y + pad,
      width: bubble.width - 0.4 * unit,
      height: bubble.height - 2 * pad,
    };
    const here = difference && 'place' in difference && difference.place === item.place ? difference : undefined;
    const faultAt = here?.kind === 'line' ? here.index : here?.kind === 'unsaid' ? 0 : undefined;
    this.drawCrates(item.values, valuesIn(spoken ?? ''), row, faultAt);
    if (here?.kind === 'speaker') painter.fault(portrait, unit, idleMs);
  }

  private drawCrates(wanted: readonly number[], got: readonly number[], row: Area, faultAt: number | undefined): void {
    const { painter, unit, idleMs } = this;
    const { scale, hidesValues } = this.moment;
    painter.row(wanted, row, unit, scale, (index) =>
      wanted[index] === got[index] && !hidesValues ? 'solid' : 'outline',
    );
    const foot = row.y + row.height;
    if (wanted.length === 0)
      painter.stamps.picture('robot-lab/nothing', unit, { x: row.x + unit / 2, y: foot - unit / 2 });
    if (faultAt === undefined) return;
    const value = wanted[faultAt];
    // A crate too many has no outline, so the place after the last is marked.
    const [width, height] =
      value === undefined ? [unit / 5, unit * 0.6] : [unit, crateHeight(scale(value), unit, row.height)];
    painter.fault({ x: row.x + faultAt * unit, y: foot - height, width, height }, unit, idleMs);
  }
}
