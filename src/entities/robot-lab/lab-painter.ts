// The shapes that the lab is drawn from. They come in every size, so they are painted and not pictures.
import { MAGIC_VALUE } from '../../domain/robot-lab/exceptions';
import { mix } from '../../engine/motion';
import { imageOf } from '../../engine/pictures';
import { type Area, pixelRatio } from '../../engine/screen-area';
import type { Pose, Stamps } from '../../engine/stamps';
import { token } from '../../theme/look';
import { type CrateScale, crateColour } from './crate-scale';
import type { LabLabels } from './lab-moment';

const SMALLEST_TEXT = 12;
const TROUBLE = { face: '#e0173f', edge: '#ffd52e', stripe: '#2a0510' } as const;

export type CrateStyle = 'solid' | 'lit' | 'outline' | 'hidden';

export interface CrateLook {
  readonly value: number;
  readonly level: number;
  readonly style: CrateStyle;
  readonly width: number;
  readonly height: number;
}

/** Colours are tokens. */
export interface PanelLook {
  readonly fill?: string;
  readonly edge?: string;
  readonly line?: number;
  readonly radius: number;
  readonly isDashed?: boolean;
  readonly alpha?: number;
  /** For a speech bubble: where its tail points to, from its own corner. */
  readonly tail?: { readonly x: number; readonly y: number };
}

export function smallestText(): number {
  return SMALLEST_TEXT * pixelRatio();
}

/** The lowest crate still holds its number. */
export function crateHeight(level: number, unit: number, tallest: number): number {
  return Math.round(mix(Math.min(tallest * 0.6, Math.max(unit * 0.42, smallestText())), tallest, level));
}

function paintNumber(
  context: CanvasRenderingContext2D,
  text: string,
  { width, height }: CrateLook,
  colour: string,
): void {
  const fitting = (length: number): number => (length * 0.9) / (0.56 * text.length);
  const wanted = Math.max(smallestText(), Math.min(width * 0.48, height * 0.8));
  // A long number on a narrow crate stands upright. With no room for that either, height and colour must do.
  const isUpright = fitting(width) < smallestText();
  if (isUpright && width < smallestText()) return;
  const size = isUpright ? smallestText() : Math.min(wanted, fitting(width));
  Object.assign(context, { font: `700 ${size}px ${token('font')}`, fillStyle: colour, textBaseline: 'middle' });
  context.textAlign = isUpright ? 'left' : 'center';
  context.translate(width / 2, isUpright ? height - 2 : height - Math.min(height / 2, width * 0.42));
  if (isUpright) context.rotate(-Math.PI / 2);
  context.fillText(text, 0, size * 0.06, isUpright ? height - 4 : width);
}

function paintCrate(context: CanvasRenderingContext2D, look: CrateLook): void {
  const { value, level, style, width, height } = look;
  const isTrouble = value === MAGIC_VALUE && style !== 'hidden';
  const line = Math.max(1.5 * pixelRatio(), width / 20);
  const shade = (lightness: number): string =>
    style === 'hidden' ? `hsl(240 12% ${lightness}%)` : crateColour(level, lightness);
  context.beginPath();
  context.roundRect(line / 2, line / 2, width - line, height - line, width / 7);
  if (style === 'outline') {
    const colour = isTrouble ? '#ff5470' : shade(72);
    Object.assign(context, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: line,
      globalAlpha: isTrouble ? 0.45 : 0.28,
    });
    context.fill();
    context.globalAlpha = 1;
    context.setLineDash([line * 2.6, line * 1.6]);
    context.stroke();
  } else {
    context.fillStyle = isTrouble ? TROUBLE.face : shade(style === 'lit' ? 88 : 73);
    context.fill();
    context.save();
    context.clip();
    // A lid, planks and a shaded side make it a crate and not a bar.
    context.fillStyle = '#0002';
    context.fillRect(width * 0.84, 0, width, height);
    for (let y = height - width * 0.84; y > width * 0.3; y -= width * 0.42) context.fillRect(0, y, width, line * 0.7);
    const lid = Math.min(width * 0.22, height * 0.2);
    context.fillStyle = isTrouble ? TROUBLE.edge : '#fff7';
    context.fillRect(0, 0, width, lid);
    // The player's look ends above the number, and leaves the 42 as it is.
    // On a low crate it shrinks as a whole, and where it could not be made out it is left off.
    const top = Math.min(width / 2, height - Math.max(width * 0.64, smallestText()));
    if (!isTrouble && top >= width / 4)
      context.drawImage(imageOf('robot-lab/crate-top'), width / 2 - top, 0, 2 * top, top);
    if (isTrouble) {
      context.fillStyle = TROUBLE.stripe;
      context.transform(1, 0, -0.7, 1, 0, 0);
      for (let x = width * 0.1; x < width * 1.2; x += width / 3) context.fillRect(x, 0, width / 6, lid);
    }
    context.restore();
    const edge = style === 'lit' ? '#fff' : isTrouble ? TROUBLE.edge : shade(30);
    Object.assign(context, { strokeStyle: edge, lineWidth: line });
    context.stroke();
  }
  const text = style === 'hidden' ? '?' : String(value).replace('-', '−');
  paintNumber(context, text, look, token(style === 'outline' || isTrouble ? 'text' : 'ink'));
}

function paintPanel(context: CanvasRenderingContext2D, width: number, height: number, look: PanelLook): void {
  const { fill, edge, line = 0, radius, isDashed, tail } = look;
  context.beginPath();
  context.roundRect(line / 2, line / 2, width - line, height - line, Math.max(0, radius));
  if (fill) {
    context.fillStyle = token(fill);
    context.fill();
  }
  if (edge) {
    Object.assign(context, { strokeStyle: token(edge), lineWidth: line });
    if (isDashed) context.setLineDash([line * 3, line * 2]);
    context.stroke();
  }
  if (!tail) return;
  const half = radius * 0.6;
  const base = Math.max(radius + half, Math.min(width - radius - half, tail.x));
  const corners =
    tail.x < 0 ? [line, tail.y - 2 * half, line, tail.y] : [base - half, height - line, base + half, height - line];
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = corners;
  context.fillStyle = token(edge ?? fill ?? 'text');
  context.fill(new Path2D(`M${x1} ${y1}L${tail.x} ${tail.y}L${x2} ${y2}`));
}

export class LabPainter {
  textScale = 1;
  /** The top of the floor's area. Above it lie the caption and the buttons. */
  ceiling = 0;

  constructor(
    readonly stamps: Stamps,
    private readonly labels: LabLabels,
  ) {}

  /** Grows with the setting for text size, and is squeezed where it would be wider than `width`. */
  label(name: Parameters<LabLabels>[0], size: number, width: number, pose: Pose): void {
    const text = this.labels(name);
    const height = Math.round(Math.max(smallestText() * this.textScale, size));
    const paint = (context: CanvasRenderingContext2D): void => {
      const font = `700 ${height}px ${token('font')}`;
      Object.assign(context, { font, fillStyle: token('text'), textAlign: 'center', textBaseline: 'middle' });
      context.fillText(text, width / 2, height * 0.75, width);
    };
    if (width >= 1) this.stamps.drawing(`label ${text}`, Math.ceil(width), Math.ceil(height * 1.4), paint, pose);
  }

  /** `pose` is the middle of its foot. */
  crate(look: CrateLook, pose: Pose): void {
    const { value, level, style, width, height } = look;
    const key = `crate ${value} ${level.toFixed(2)} ${style}`;
    const at = { x: Math.round(pose.x - width / 2) + width / 2, y: Math.round(pose.y) - height / 2 };
    this.stamps.drawing(key, width, height, (context) => paintCrate(context, look), { ...pose, ...at });
  }

  /** Crates from the left of `area`, standing on its lower edge. */
  row(
    values: readonly number[],
    area: Area,
    unit: number,
    scale: CrateScale,
    styleOf: (index: number) => CrateStyle,
    alpha = 1,
  ): void {
    for (const [index, value] of values.entries()) {
      const style = styleOf(index);
      const level = style === 'hidden' ? 0.4 : scale(value);
      const look = { value, level, style, width: crateWidth(unit), height: crateHeight(level, unit, area.height) };
      this.crate(look, { x: area.x + (index + 0.5) * unit, y: area.y + area.height, alpha });
    }
  }

  panel(area: Area, { alpha, ...look }: PanelLook): void {
    const [width, height] = [Math.round(area.width), Math.round(area.height)];
    // A frame that is only a few pixels large leaves no room for it.
    if (width < 1 || height < 1) return;
    const pad = look.tail ? Math.ceil(Math.max(-look.tail.x, look.tail.y - height, 0)) : 0;
    const paint = (context: CanvasRenderingContext2D): void => {
      context.translate(pad, pad);
      paintPanel(context, width, height, look);
    };
    const pose = { x: Math.round(area.x) + width / 2, y: Math.round(area.y) + height / 2, alpha };
    this.stamps.drawing(`panel ${JSON.stringify(look)}`, width + 2 * pad, height + 2 * pad, paint, pose);
  }

  /** Rings what differs, with a cross so that colour is not all that tells. */
  fault(area: Area, unit: number, idleMs: number): void {
    const line = Math.max(2, unit / 14);
    const ring = { x: area.x - line, y: area.y - line, width: area.width + 2 * line, height: area.height + 2 * line };
    this.panel(ring, { edge: 'danger', line, radius: unit / 5 });
    const scale = 1 + 0.1 * Math.sin(idleMs / 220);
    this.stamps.picture('ui/cross', unit * 0.6, {
      x: ring.x + ring.width / 2,
      y: Math.max(this.ceiling + unit * 0.33, ring.y - unit * 0.18),
      scale,
    });
  }
}

export function crateWidth(unit: number): number {
  return Math.max(1, Math.round(unit * 0.92));
}
