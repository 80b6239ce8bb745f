import type { CanvasPainter, View } from './canvas-painter';
import { Changes } from './changes';

const NO_VIEW: View = { x: 0, y: 0, width: 0, height: 0, scrollX: 0, scrollY: 0 };

/** Draws a frame only if it differs from the last, and without WebGL only where it does. */
export class Redraw {
  private readonly changes = new Changes();
  private view = NO_VIEW;
  private isAllDirty = true;

  constructor(
    private readonly game: Phaser.Game,
    private readonly painter?: CanvasPainter,
  ) {}

  /** For another scene or background, and for a canvas that has lost its pixels. */
  markAllDirty(): void {
    this.isAllDirty = true;
  }

  /** Lets the background shine through the scene. */
  setOpacity(opacity: number): void {
    if (this.painter) this.painter.opacity = opacity;
    else this.game.canvas.style.opacity = String(opacity);
    this.markAllDirty();
  }

  draw(): void {
    const { changes, painter } = this;
    const { renderer, scene: manager } = this.game;
    const scene = manager.scenes.findLast(({ sys }) => sys.isActive());
    scene?.children.depthSort();
    changes.find(scene?.children.list ?? []);
    this.noteView(scene?.cameras.main ?? NO_VIEW);
    if (!this.isAllDirty && changes.dirty.count === 0) return;
    if (!painter) {
      renderer.preRender();
      manager.render(renderer);
      renderer.postRender();
    } else if (this.isAllDirty || changes.hasOtherObjects) {
      painter.begin(this.view);
      if (changes.hasOtherObjects) manager.render(renderer);
      else painter.drawAll(changes, this.view);
      painter.finish();
    } else painter.drawChanges(changes);
    this.isAllDirty = false;
  }

  private noteView({ x, y, width, height, scrollX, scrollY }: View): void {
    const { view } = this;
    const isInPlace = x === view.x && y === view.y && width === view.width && height === view.height;
    if (isInPlace && scrollX === view.scrollX && scrollY === view.scrollY) return;
    this.view = { x, y, width, height, scrollX, scrollY };
    this.isAllDirty = true;
  }
}
