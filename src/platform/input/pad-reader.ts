import { type Direction, HEADING } from '../../domain/core/direction';

export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

const DPAD_BUTTONS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
/** An Xbox pad that the browser has not mapped: eleven buttons, with Select and Start further down. */
const RAW_XBOX_BUTTONS = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11];

const PRESS_AT = 0.5;
const RELEASE_AT = 0.35;
/** How much further the other axis must lean before the stick changes over, so that a diagonal does not flutter. */
const CHANGE_MARGIN = 0.1;
const DPAD_AXES = [
  { axis: 6, negative: 'left', positive: 'right' },
  { axis: 7, negative: 'up', positive: 'down' },
] as const;
const HAT_AXIS = 9;
const HAT: readonly (readonly Direction[])[] = [
  ['up'],
  ['up', 'right'],
  ['right'],
  ['down', 'right'],
  ['down'],
  ['down', 'left'],
  ['left'],
  ['up', 'left'],
];

/** Longer than a pedal takes to pass its middle. */
const FRAMES_TO_REST = 10;

/**
 * Wheels, pedals and some keyboards are listed as pads, with axes that rest at an end. So an axis that is first seen there
 * counts only once it has rested where a stick or a hat does.
 */
class Axis {
  private framesAtRest?: number;

  read(value = 0): number {
    const size = Math.abs(value);
    const isAtRest = size < RELEASE_AT || size > 1.1;
    this.framesAtRest ??= size < 0.9 || isAtRest ? FRAMES_TO_REST : 0;
    if (this.framesAtRest >= FRAMES_TO_REST) return value;
    this.framesAtRest = isAtRest ? this.framesAtRest + 1 : 0;
    return 0;
  }
}

/** A button by its standard number, or the stick by its direction. */
export type PadPart = number | Direction;

/** Reads one pad, frame by frame, as what is down. */
export class PadReader {
  private stick?: Direction;
  private readonly x = new Axis();
  private readonly y = new Axis();
  private readonly hat = new Axis();
  private readonly axisKinds = new Map<number, 'dpad' | 'trigger'>();

  read(pad: PadState): Set<PadPart> {
    const isStandard = pad.mapping === 'standard';
    const isRawXbox = !isStandard && pad.buttons.length === 11 && pad.axes.length === 8;
    // On a small unmapped pad, a thirteenth button is no part of a D-pad.
    const count = isStandard || pad.buttons.length >= 16 ? Infinity : DPAD_BUTTONS.up;
    const dpad = isStandard ? [] : [...this.readDpadAxes(pad.axes), ...readHat(this.hat.read(pad.axes[HAT_AXIS]))];
    const parts = new Set<PadPart>();
    pad.buttons.forEach(({ pressed }, index) => {
      const button = isRawXbox ? RAW_XBOX_BUTTONS[index] : index;
      if (pressed && index < count && button !== undefined) parts.add(button);
    });
    this.readStick(this.x.read(pad.axes[0]), this.y.read(pad.axes[1]));
    if (this.stick) parts.add(this.stick);
    for (const direction of dpad) parts.add(DPAD_BUTTONS[direction]);
    return parts;
  }

  private readStick(x: number, y: number): void {
    const lean = (direction: Direction): number => HEADING[direction].x * x + HEADING[direction].y * y;
    const horizontal = x > 0 ? 'right' : 'left';
    const vertical = y > 0 ? 'down' : 'up';
    const dominant = Math.abs(x) >= Math.abs(y) ? horizontal : vertical;
    const held = this.stick !== undefined && lean(this.stick) > RELEASE_AT ? this.stick : undefined;
    const changesOver = lean(dominant) >= PRESS_AT && (!held || lean(dominant) > lean(held) + CHANGE_MARGIN);
    this.stick = changesOver ? dominant : held;
  }

  /** The same axes are triggers on other pads. A D-pad rests at 0 and is never half pressed; a trigger rests at -1. */
  private readDpadAxes(axes: readonly number[]): Direction[] {
    return DPAD_AXES.flatMap(({ axis, negative, positive }) => {
      const value = axes[axis] ?? 0;
      if (Math.abs(value) > 0.1 && Math.abs(value) < 0.9) this.axisKinds.set(axis, 'trigger');
      if (Math.abs(value) <= 0.1 && !this.axisKinds.has(axis)) this.axisKinds.set(axis, 'dpad');
      if (this.axisKinds.get(axis) !== 'dpad' || Math.abs(value) < PRESS_AT) return [];
      return [value < 0 ? negative : positive];
    });
  }
}

/** Eight positions from -1 to 1. Above that is rest, and so is the 0 of a hat that has not been touched yet. */
function readHat(value: number): readonly Direction[] {
  const position = (value + 1) * 3.5;
  return Math.abs(position - Math.round(position)) < 0.25 ? (HAT[Math.round(position)] ?? []) : [];
}
