import type { Point } from '../../domain/core/direction';
import { orderOf } from '../../domain/robot-lab/cards';
import { MAGIC_VALUE } from '../../domain/robot-lab/exceptions';
import type { Step } from '../../domain/robot-lab/lab';
import { arc, easeOut, hump, mix } from '../../engine/motion';
import type { Scene } from '../../engine/phaser';
import { type Area, pixelRatio, type Spots } from '../../engine/screen-area';
import { Stamps } from '../../engine/stamps';
import { isMotionReduced, token } from '../../theme/look';
import type { SpokenLine } from './cargo';
import { cratesAtRest, cratesDuring, type Place } from './crate-moves';
import { type FloorNeeds, type FloorPlan, HEIGHT, planFloor, WIDTH } from './floor-plan';
import { type LabLabels, type LabMoment, POSE } from './lab-moment';
import { crateHeight, crateWidth, LabPainter, smallestText } from './lab-painter';
import { TruckView } from './truck-view';

/** Of a crate on the shelf. */
function flatHeight(unit: number): number {
  return Math.round(Math.max(unit * 0.6, smallestText() * 1.2));
}

function textScale(): number {
  return Number(token('text-scale')) || 1;
}

/** The plan that is drawn in an area of the canvas. */
export function planIn(area: Area, needs: FloorNeeds): FloorPlan {
  const deckHeight = Math.max(16 * pixelRatio() * textScale(), Math.min(area.height / 13, area.width / 22));
  return planFloor(needs, area, Math.round(deckHeight));
}

/** The robots, the belt, the shelf and the truck, at any moment of a step. */
export class LabView {
  private readonly stamps: Stamps;
  private readonly painter: LabPainter;
  private area?: Area;
  private planned?: { readonly needs: FloorNeeds; readonly plan: FloorPlan };

  constructor(
    private readonly scene: Scene,
    labels: LabLabels,
  ) {
    this.stamps = new Stamps(scene);
    this.painter = new LabPainter(this.stamps, labels);
  }

  layOut(spots: Spots): void {
    this.area = spots.get('floor');
    this.planned = undefined;
  }

  draw(moment: LabMoment, timeMs: number): void {
    const { area, painter } = this;
    const { needs, delivery, preview, line } = moment;
    if (!area) return;
    if (this.planned?.needs !== needs) {
      painter.textScale = textScale();
      painter.ceiling = area.y;
      this.planned = { needs, plan: planIn(area, needs) };
      this.stamps.clear();
    }
    const { plan } = this.planned;
    const idleMs = isMotionReduced.value ? 0 : timeMs;
    this.stamps.frame(() => {
      for (const deck of plan.decks)
        painter.panel(deck, { fill: 'panel', edge: 'line', line: 2 * pixelRatio(), radius: deck.height / 3 });
      for (const robot of plan.robots) this.drawRobot(robot, plan, moment, idleMs);
      this.drawBelt(plan, moment, idleMs);
      if (plan.truck && delivery) {
        const { box } = plan.truck;
        const shift = isMotionReduced.value ? 0 : delivery.away * (this.scene.scale.width - box.x + plan.unit);
        this.drawArrow(plan, box, idleMs);
        new TruckView(painter, plan.unit, plan.truck, moment, idleMs).draw(delivery, shift);
      }
      if (preview) this.drawPreview(preview, plan, moment, idleMs);
      else if (line) this.drawBubble(line, plan, moment, idleMs);
      this.drawCrates(plan, moment, idleMs);
    });
  }

  private drawRobot(area: FloorPlan['robots'][number], plan: FloorPlan, moment: LabMoment, idleMs: number): void {
    const { state, step, share, chosen } = moment;
    const { name, width: size } = area;
    const order = step && share < 1 && step.effect !== 'skipped' ? orderOf(step.card) : undefined;
    const action = order?.robot === name ? order.action : undefined;
    const busy = action === 'think' ? 'working' : action === 'speak' ? 'speaking' : 'awake';
    const pose = state.alarm?.robot === name ? 'crashed' : state.power[name] ? busy : 'asleep';
    const [x, y] = [area.x + size / 2, area.y + size * 0.54];
    const bob = Math.sin(idleMs / (pose === 'asleep' ? 700 : pose === 'awake' ? 350 : 70) + x) * 0.016;
    const hop = action === 'power' && !isMotionReduced.value ? hump(share) * size * 0.12 : 0;
    // A dark bay keeps the room's scenery from running into the robot.
    const bay = { x: area.x + size * 0.02, y: area.y - size * 0.04, width: size * 0.96, height: size * 1.04 };
    const [fill, edge] = name === chosen ? ['raised', 'robot-lab'] : ['ink', 'line'];
    this.painter.panel(bay, { fill, edge, line: size / 45, radius: size / 6, alpha: 0.94 });
    this.stamps.picture(`robot-lab/${name}`, size, {
      x,
      y: y - hop - (bob * size) / 2,
      frame: POSE[pose],
      scaleY: 1 + bob,
      degrees: pose === 'crashed' ? 5 + 3 * Math.sin(idleMs / 90) : 0,
    });
    const deck = plan.decks[0]?.height ?? 0;
    const room = Math.min(size - deck * 0.8, deck * 2.6);
    const plate = area.y + size + deck / 2;
    this.painter.label(name, deck * 0.62, room, { x: x + deck * 0.4, y: plate });
    this.stamps.picture('robot-lab/lamp', deck * 1.1, {
      x: x - room / 2,
      y: plate,
      frame: Number(state.power[name]),
    });
    if (state.alarm?.robot === name)
      this.stamps.picture(`robot-lab/alarm-${state.alarm.kind}`, size * 0.45, {
        x: area.x + size * 0.2,
        y: area.y + size * 0.15,
      });
    const difference = moment.delivery?.difference;
    if (difference?.kind === 'lamp' && difference.robot === name) this.painter.fault(area, plan.unit, idleMs);
  }

  private drawBelt(
    { belt, shelf, unit, decks: [deck] }: FloorPlan,
    { needs, step, share, delivery }: LabMoment,
    idleMs: number,
  ): void {
    const { painter, stamps } = this;
    const top = belt.y + belt.height;
    const isRolling = (step && share < 1) || (delivery?.away ?? 0) > 0;
    const frame = isRolling ? Math.floor(idleMs / 110) % 2 : 0;
    for (const x of [belt.x + 0.15 * unit, belt.x + belt.width - 0.4 * unit])
      painter.panel(
        { x, y: top + unit / 4, width: unit / 4, height: (HEIGHT.legs - 0.25) * unit },
        { fill: 'line', radius: 0 },
      );
    const y = top + unit / 2;
    for (let index = 0; index < needs.capacity; index++)
      stamps.picture('robot-lab/belt', unit + 1, { x: belt.x + (index + 0.5) * unit, y, frame });
    stamps.picture('robot-lab/belt', unit + 1, { x: belt.x - unit / 2, y, frame: 2, scaleX: -1 });
    stamps.picture('robot-lab/belt', unit + 1, { x: belt.x + belt.width + unit / 2, y, frame: 2 });
    if (!shelf || !deck) return;
    painter.label('shelf', deck.height * 0.62, deck.height * 4, {
      x: shelf.x + shelf.width / 2,
      y: deck.y + deck.height / 2,
    });
    // A bookcase, with a board for every second crate.
    painter.panel(shelf, { fill: 'raised', edge: 'soft-text', line: unit / 9, radius: unit / 16 });
    for (
      let board = shelf.y + shelf.height - 0.34 * unit;
      board > shelf.y + flatHeight(unit);
      board -= 2 * flatHeight(unit)
    )
      stamps.picture('robot-lab/shelf', shelf.width, {
        x: shelf.x + shelf.width / 2,
        y: board + shelf.width / 2,
      });
  }

  /** From the belt to the truck, wherever that stands. */
  private drawArrow({ unit, decks }: FloorPlan, box: Area, idleMs: number): void {
    const nudge = Math.sin(idleMs / 300) * unit * 0.06;
    const pose =
      decks.length > 1
        ? { x: box.x + box.width * 0.7, y: box.y - 0.35 * unit + nudge, degrees: 90 }
        : { x: box.x - (WIDTH.arrow / 2 + 0.05) * unit + nudge, y: box.y + box.height - 0.7 * unit };
    this.stamps.picture('robot-lab/onward', unit * 0.8, pose);
  }

  private drawCrates({ belt, shelf = belt, unit }: FloorPlan, moment: LabMoment, idleMs: number): void {
    const { state, step, share, scale, hidesValues, delivery } = moment;
    const foot = belt.y + belt.height;
    // Crates lie flat on the shelf, and a high stack overlaps so that it stays in view.
    const flat = flatHeight(unit);
    const stacked = Math.max(state.shelf.length, step?.after.shelf.length ?? 0);
    const pitch = Math.min(flat, (shelf.height - 0.4 * unit - flat) / Math.max(1, stacked - 1));
    const pointOf = ({ on, index }: Place): Point => {
      if (on === 'shelf')
        return { x: shelf.x + shelf.width / 2, y: shelf.y + shelf.height - 0.34 * unit - index * pitch };
      return { x: belt.x + (index + (on === 'belt' ? 0.5 : 1.7)) * unit, y: foot + (on === 'belt' ? 0 : 0.8 * unit) };
    };
    // A delivery's crates roll in with its truck, and out with it.
    const away = isMotionReduced.value ? 0 : (delivery?.away ?? 0);
    const roll = away * unit * (delivery?.hasPassed ? 1.5 : -1.5);
    const crates = step ? cratesDuring(step, share) : cratesAtRest(state);
    for (const crate of crates.toSorted((a, b) => a.arch - b.arch)) {
      const { value, from, to } = crate;
      const at = arc(pointOf(from), pointOf(to), from === to ? crate.share : easeOut(crate.share), crate.arch * unit);
      const level = hidesValues ? 0.4 : scale(value);
      const heightOn = ({ on }: Place): number => (on === 'shelf' ? flat : crateHeight(level, unit, belt.height));
      const height = heightOn(from);
      const fall = to.on === 'floor' ? crate.share : 0;
      const isTrouble = value === MAGIC_VALUE && !hidesValues;
      const style = hidesValues ? 'hidden' : crate.isLit ? 'lit' : 'solid';
      this.painter.crate(
        { value, level, style, width: crateWidth(unit), height },
        {
          x: at.x + (from.on === 'belt' ? roll : 0),
          y: at.y,
          scaleY: mix(1, heightOn(to) / height, crate.share),
          alpha: (1 - fall * fall) * Math.max(0, 1 - 2 * away),
          degrees: 70 * fall + (isTrouble ? 2 * Math.sin(idleMs / 80) : 0),
        },
      );
    }
    const difference = delivery?.difference;
    if (difference?.kind === 'belt') this.markCrate(state.belt, difference.index, belt, unit, moment, idleMs);
  }

  private markCrate(
    values: readonly number[],
    index: number,
    row: Area,
    unit: number,
    { scale }: LabMoment,
    idleMs: number,
  ): void {
    const value = values[index];
    // The truck marks a crate that is missing.
    if (value === undefined) return;
    const height = crateHeight(scale(value), unit, row.height);
    this.painter.fault({ x: row.x + index * unit, y: row.y + row.height - height, width: unit, height }, unit, idleMs);
  }

  /** While the robot speaks, its crates come into the bubble one by one. */
  private drawBubble(
    { robot, values }: SpokenLine,
    plan: FloorPlan,
    moment: LabMoment,
    idleMs: number,
    alpha = 1,
  ): void {
    const { air, unit } = plan;
    const { step, share, scale, hidesValues, delivery } = moment;
    const speaker = plan.robots.find(({ name }) => name === robot);
    if (!speaker || (delivery?.away ?? 0) > 0.3) return;
    const mouth = speaker.x + speaker.width / 2;
    const width = (Math.max(1, values.length) + 0.4) * unit;
    const x = Math.max(air.x, Math.min(mouth - unit, air.x + air.width - width));
    const tail = { x: Math.round(mouth - x), y: Math.round(air.height + 0.35 * unit) };
    this.painter.panel({ ...air, x, width }, { fill: 'text', radius: unit * 0.4, tail, alpha });
    const pad = Math.min(0.2 * unit, air.height / 9);
    const row = { x: x + 0.2 * unit, y: air.y + pad, width, height: air.height - 2 * pad };
    const isSpeaking = step?.effect === 'ran' && orderOf(step.card).action === 'speak';
    const shown = values.slice(0, isSpeaking ? Math.ceil(share * values.length) : undefined);
    this.painter.row(shown, row, unit, scale, () => (hidesValues ? 'hidden' : 'solid'), alpha);
    const difference = moment.preview ? undefined : delivery?.difference;
    if (difference?.kind === 'line') this.markCrate(values, difference.index, row, unit, moment, idleMs);
    else if (difference?.kind === 'extra-line') this.painter.fault({ ...air, x, width }, unit, idleMs);
  }

  private drawPreview({ card, effect, before, after }: Step, plan: FloorPlan, moment: LabMoment, idleMs: number): void {
    const { air, belt, unit } = plan;
    const { action, robot } = orderOf(card);
    const area = plan.robots.find(({ name }) => name === robot);
    const alpha = 0.78 + 0.12 * Math.sin(idleMs / 300);
    const above = area && { x: area.x + area.width / 2, y: area.y - 0.5 * unit, alpha };
    if (effect === 'threw' && above) this.stamps.picture(`robot-lab/alarm-${after.alarm?.kind}`, unit, above);
    else if (action === 'power' && robot && above)
      this.stamps.picture('robot-lab/lamp', unit * 1.1, { ...above, frame: Number(after.power[robot]) });
    else if (action === 'speak' && robot) this.drawBubble({ robot, values: before.belt }, plan, moment, idleMs, alpha);
    else {
      // Its tag sticks out at the top, and must stay clear of the caption.
      const y = Math.max(air.y, this.painter.ceiling + 0.26 * unit);
      const height = air.y + air.height - y;
      const frame = { x: belt.x - 0.25 * unit, y, width: belt.width + 0.5 * unit, height };
      const pad = Math.min(0.2 * unit, air.height / 9);
      this.painter.panel(frame, { fill: 'ink', edge: 'robot-lab', line: unit / 20, radius: unit / 4, alpha: 0.8 });
      const row = { ...belt, y: y + pad, height: height - 2 * pad };
      this.painter.row(after.belt, row, unit, moment.scale, () => 'solid');
      const tag = {
        x: frame.x + frame.width - 2.4 * unit,
        y: y - 0.26 * unit,
        width: 2.4 * unit,
        height: 0.52 * unit,
      };
      this.painter.panel(tag, { fill: 'ink', edge: 'robot-lab', line: unit / 20, radius: unit / 5 });
      this.painter.label('preview', unit * 0.3, tag.width * 0.9, {
        x: tag.x + tag.width / 2,
        y: tag.y + tag.height / 2,
      });
    }
  }
}
