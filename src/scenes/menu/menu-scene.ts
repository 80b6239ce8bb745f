import type { Frames, FrameTask } from '../../app/ports';
import { Scene } from '../../engine/phaser';
import { runScene } from '../../engine/stage';
import type { Backdrop } from '../common/backdrop';

/** The canvas behind the menu and the goodbye screen. Their controls are HTML, and work before Phaser has arrived. */
export class MenuScene extends Scene {
  private drawFrame?: FrameTask;

  constructor(private readonly prepare: (scene: Scene) => FrameTask) {
    super();
  }

  static asBackdrop(prepare: (scene: Scene, frames: Frames) => FrameTask): Backdrop {
    return (frames, opacity) => runScene(new MenuScene((scene) => prepare(scene, frames)), frames, opacity);
  }

  create(): void {
    this.drawFrame = this.prepare(this);
  }

  override update(timeMs: number, elapsedMs: number): void {
    this.drawFrame?.(timeMs, elapsedMs);
  }
}
