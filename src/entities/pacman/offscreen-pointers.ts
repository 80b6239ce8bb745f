import type { Point } from '../../domain/core/direction';
import type { Ghost } from '../../domain/pacman/ghost';
import { mix } from '../../engine/motion';
import type { Area } from '../../engine/screen-area';
import { type RenderContext, Sprite } from '../../engine/sprite';
import type { FigureSprites, GhostView } from './figure-sprites';
import { ghostPicture } from './pictures';

/** More would only clutter the edge. */
const MOST_POINTERS = 6;
/** Beyond this many cells, a pointer is at its smallest. */
const FAR_CELLS = 24;

/** In a maze that scrolls: a pin at the view's edge for each of the nearest ghosts outside it. */
export class OffscreenPointers {
  private readonly pins: { readonly pin: Sprite; readonly face: Sprite }[] = [];

  constructor(
    private readonly renderContext: RenderContext,
    private readonly figures: FigureSprites,
    private readonly tileSize: number,
  ) {}

  /** `view` is the part of the maze that is on screen, in pixels, or undefined if all of it is. */
  draw(view: Area | undefined): void {
    const { renderContext, tileSize } = this;
    if (!view && this.pins.length === 0) return;
    const outside = view ? this.nearestOutside(view) : [];
    for (const [index, { pin, face }] of this.pins.entries())
      for (const sprite of [pin, face]) sprite.setVisible(index < outside.length);
    for (const [index, { ghost, sprite, edge, cells }] of outside.entries()) {
      const picture = ghostPicture(ghost.kind);
      this.pins[index] ??= {
        pin: new Sprite(renderContext, 'pacman/pointer', tileSize * 2).setDepth(50),
        face: new Sprite(renderContext, picture, tileSize).setDepth(51),
      };
      const { pin, face } = this.pins[index];
      const scale = mix(1, 0.65, Math.min(1, cells / FAR_CELLS));
      pin
        .copyPosition(edge)
        .stretch(scale)
        .setRotation(Math.atan2(sprite.y - edge.y, sprite.x - edge.x));
      face
        .copyPosition(edge)
        .stretch(scale)
        .setTexture(renderContext.textures.picture(picture, tileSize), ghost.kind === 'boss' ? 0 : sprite.frame.name);
    }
  }

  private nearestOutside({
    x,
    y,
    width,
    height,
  }: Area): { ghost: Ghost; sprite: GhostView; edge: Point; cells: number }[] {
    const { tileSize, figures } = this;
    const inside = (at: number, start: number, length: number): number =>
      Math.max(start + tileSize, Math.min(start + length - tileSize, at));
    return [...figures.ghosts]
      .filter(([ghost]) => !ghost.isEaten && ghost.kind !== 'follower')
      .filter(([, sprite]) => sprite.x < x || sprite.y < y || sprite.x > x + width || sprite.y > y + height)
      .map(([ghost, sprite]) => {
        const edge = { x: inside(sprite.x, x, width), y: inside(sprite.y, y, height) };
        return { ghost, sprite, edge, cells: Math.hypot(sprite.x - edge.x, sprite.y - edge.y) / tileSize };
      })
      .sort((a, b) => a.cells - b.cells)
      .slice(0, MOST_POINTERS);
  }
}
