import type { Direction, Point } from '../../domain/core/direction';
import { UNITS_PER_CELL } from '../../domain/pacman/level/contacts';
import type { Meeple } from '../../domain/pacman/meeple';
import { SPAWN_SIZE } from '../../engine/pacman/tilemap/tiles';
import { type RenderContext, Sprite } from '../../engine/sprite';
import type { MazeLayers } from './maze-layers';

/** A coordinate in cells, brought into a maze whose opposite edges meet. */
function wrap(coordinate: number, length: number): number {
  return ((coordinate + 0.5 + length) % length) - 0.5;
}

/** The short way from one coordinate to another, through a tunnel if need be. */
function gap(from: number, to: number, length: number): number {
  return to - from - Math.round((to - from) / length) * length;
}

/** Shows one figure, gliding between its last two ticks and fading through tunnels. */
export abstract class MeepleSprite<Figure extends Meeple> extends Sprite {
  /** In cells of the maze. */
  protected shown: Point;
  private stride: Point = { x: 0, y: 0 };

  constructor(
    renderContext: RenderContext,
    picture: string,
    protected readonly figure: Figure,
    protected readonly layers: MazeLayers,
    cells = SPAWN_SIZE,
  ) {
    super(renderContext, picture, layers.tileSize * cells);
    this.shown = this.target();
    this.glide(1);
  }

  protected get isMoving(): boolean {
    return Math.abs(this.stride.x) + Math.abs(this.stride.y) > 0.01;
  }

  protected get facing(): Direction {
    return this.layers.plan.toScreen(this.figure.direction);
  }

  /** Call after every tick. */
  follow(): void {
    const { width, height } = this.layers.plan.maze;
    const target = this.target();
    const x = gap(this.shown.x, target.x, width);
    const y = gap(this.shown.y, target.y, height);
    const cells = Math.abs(x) + Math.abs(y);
    const isJump = this.isJump(cells);
    const lag = isJump ? 0 : this.lagFor(cells);
    this.stride = isJump ? { x: 0, y: 0 } : { x: x * (1 - lag), y: y * (1 - lag) };
    this.shown = { x: target.x - x * lag, y: target.y - y * lag };
  }

  /** A figure that has warped, or was sent home, is simply there. */
  protected isJump(cells: number): boolean {
    return cells > 2;
  }

  /** Smoothing: the share of a gap of this many cells by which the sprite still trails its figure after a tick. */
  protected lagFor(_cells: number): number {
    return 0;
  }

  protected glide(blend: number): void {
    const { width, height } = this.layers.plan.maze;
    const x = wrap(this.shown.x - this.stride.x * (1 - blend), width);
    const y = wrap(this.shown.y - this.stride.y * (1 - blend), height);
    const intoTunnel = Math.max(0, -x, -y, x - (width - 1), y - (height - 1));
    const pixels = this.layers.pixelsOf(this.layers.plan.project({ x, y }));
    this.setPosition(pixels.x, pixels.y).setAlpha(1 - 1.6 * intoTunnel);
  }

  private target(): Point {
    const { x, y } = this.figure.position;
    return { x: x / UNITS_PER_CELL, y: y / UNITS_PER_CELL };
  }
}
