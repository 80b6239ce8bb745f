import { token } from '../theme/look';
import { type Scene, SceneEvents } from './phaser';
import { createCanvas, drawnLook, frameCount, imageOf } from './pictures';

/** The widest texture that every WebGL device takes. */
export const MAX_TEXTURE_SIDE = 4096;

/** Calls back after each change of theme or contrast, for as long as the scene runs. */
export function onNewLook(scene: Scene, redraw: () => void): void {
  let shown = drawnLook.peek();
  const stop = drawnLook.subscribe((next) => {
    if (next !== shown) redraw();
    shown = next;
  });
  scene.events.once(SceneEvents.SHUTDOWN, stop);
}

/** A scene's textures, rasterised at the size at which they are shown. They end with the scene. */
export class Textures {
  private readonly keys = new Set<string>();

  constructor(private readonly scene: Scene) {
    scene.events.once(SceneEvents.SHUTDOWN, () => this.clear());
  }

  /** The key of a picture's texture, with frames numbered from 0 that are about `size` pixels wide. */
  picture(name: string, size: number): string {
    const image = imageOf(name);
    const frames = frameCount(image);
    const side = Math.max(1, Math.min(Math.round(size), Math.floor(MAX_TEXTURE_SIDE / frames)));
    const key = `${name}@${side}`;
    if (this.keys.has(key)) return key;
    const context = createCanvas(side * frames, side);
    context.drawImage(image, 0, 0, side * frames, side);
    const texture = this.add(key, context.canvas);
    for (let frame = 0; frame < frames; frame++) texture?.add(frame, 0, frame * side, 0, side, side);
    return key;
  }

  /** The key of a texture with one line of text, `size` pixels high, in a colour token. */
  label(text: string, size: number, colour: string, hasOutline = false): string {
    const key = `label ${colour} ${text}@${Math.round(size)}`;
    if (this.keys.has(key)) return key;
    const context = createCanvas(Math.ceil(size * (0.7 * text.length + 0.4)), Math.ceil(size * 1.4));
    Object.assign(context, { font: `700 ${size}px ${token('font')}`, fillStyle: token(colour), textAlign: 'center' });
    if (hasOutline) {
      Object.assign(context, { strokeStyle: token('ink'), lineWidth: size / 4, lineJoin: 'round' });
      context.strokeText(text, context.canvas.width / 2, size * 1.05);
    }
    context.fillText(text, context.canvas.width / 2, size * 1.05);
    this.add(key, context.canvas);
    return key;
  }

  drawing(name: string, width: number, height: number, paint: (context: CanvasRenderingContext2D) => void): string {
    const key = `${name}@${width}x${height}`;
    if (this.keys.has(key)) return key;
    const context = createCanvas(width, height);
    paint(context);
    this.add(key, context.canvas);
    return key;
  }

  add(key: string, canvas: HTMLCanvasElement): Phaser.Textures.Texture | null {
    this.keys.add(key);
    // Not `addCanvas`, which reads every pixel back and keeps a copy.
    return this.scene.textures.addImage(key, canvas as unknown as HTMLImageElement);
  }

  remove(key: string): void {
    if (this.keys.delete(key)) this.scene.textures.remove(key);
  }

  clear(): void {
    for (const key of this.keys) this.remove(key);
  }
}
