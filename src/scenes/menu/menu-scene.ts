import { Scene } from '../../engine/phaser';
import { runScene } from '../../engine/stage';
import type { Backdrop } from '../common/backdrop';

type DrawFrame = (timeMs: number, elapsedMs: number) => void;

/** The canvas behind the menu and the goodbye screen. Their controls are HTML, and work before Phaser has arrived. */
export class MenuScene extends Scene {
  private drawFrame?: DrawFrame;

  constructor(private readonly prepare: (scene: Scene) => DrawFrame) {
    super();
  }

  static asBackdrop(prepare: (scene: Scene) => DrawFrame): Backdrop {
    return () => runScene(new MenuScene(prepare));
  }

  create(): void {
    this.drawFrame = this.prepare(this);
  }

  override update(timeMs: number, elapsedMs: number): void {
    this.drawFrame?.(timeMs, elapsedMs);
  }
}
