import { signal } from '@preact/signals';
import { look, pictureAddress, pictureNames, token } from '../theme/look';
import { type Scene, SceneEvents } from './phaser';

/** The widest texture that every WebGL device takes. */
export const MAX_TEXTURE_SIDE = 4096;
/** Most of `ui/`, and RobotLab's cards, are only ever shown as HTML. */
const ON_CANVAS = /^(?!ui\/|.*\/card-|.*-head$)|^ui\/(star|spark|mote|target)$/;
/** Few enough that a press can get in between. */
const PICTURES_AT_ONCE = 16;
let images = new Map<string, HTMLImageElement>();

/** The look whose pictures are ready to be drawn. Until there is one, nothing is. */
export const art = signal<(typeof look)['value'] | undefined>(undefined);

/** Decodes the theme's pictures and the font, now and after each change of look, so that scenes can draw them at any size without waiting. */
export function keepArtLoaded(): Promise<void> {
  return new Promise((resolve) => {
    look.subscribe(async (wanted) => {
      const loaded = new Map<string, HTMLImageElement>();
      const load = (name: string): Promise<unknown> =>
        new Promise((settle) =>
          loaded.set(name, Object.assign(new Image(), { onload: settle, onerror: settle, src: pictureAddress(name) })),
        );
      // Without its font, the game is still playable.
      await document.fonts.load(`600 1em ${token('font')}`).catch(() => undefined);
      const names = pictureNames().filter((name) => ON_CANVAS.test(name));
      while (names.length > 0) await Promise.all(names.splice(0, PICTURES_AT_ONCE).map(load));
      if (look.peek() !== wanted) return;
      images = loaded;
      art.value = wanted;
      resolve();
    });
  });
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, width),
    height: Math.max(1, height),
  }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}

function imageOf(name: string): HTMLImageElement {
  const image = images.get(name);
  if (!image) throw new Error(`The picture "${name}" is not loaded`);
  return image;
}

function frameCount(image: HTMLImageElement): number {
  return Math.max(1, Math.round(image.naturalWidth / image.naturalHeight));
}

/** Draws the first frame of a picture, `size` pixels wide and centred on a point. */
export function drawPicture(context: CanvasRenderingContext2D, name: string, x: number, y: number, size: number): void {
  const image = imageOf(name);
  context.save();
  context.beginPath();
  context.rect(x - size / 2, y - size / 2, size, size);
  context.clip();
  context.drawImage(image, x - size / 2, y - size / 2, size * frameCount(image), size);
  context.restore();
}

/** Calls back when the pictures have arrived, and after each change of theme or contrast, for as long as the scene runs. */
export function onNewLook(scene: Scene, redraw: () => void): void {
  let shown = art.peek();
  const stop = art.subscribe((next) => {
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
