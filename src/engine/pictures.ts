// The theme's pictures, decoded so that a canvas can draw them at any size without waiting. Nothing here needs Phaser.
import { signal } from '@preact/signals';
import { look, pictureNames, pictureOf, token } from '../theme/look';

/** Decoded in small batches, so that input is handled in between. */
const PICTURES_AT_ONCE = 16;

const wanted = new Set<RegExp>();
let images = new Map<string, { readonly address: string; readonly image: HTMLImageElement }>();
let decoding: Promise<void> = Promise.resolve();

/** The look that the decoded pictures are in. It follows `look` as soon as they are ready. */
export const drawnLook = signal(look.peek());

async function decodeWanted(): Promise<void> {
  const shown = look.peek();
  const next: typeof images = new Map();
  const decode = (name: string): Promise<unknown> =>
    new Promise((settle) => {
      const [address = '', known] = [pictureOf(name), images.get(name)];
      if (known?.address === address) settle(next.set(name, known));
      else
        next.set(name, {
          address,
          image: Object.assign(new Image(), { onload: settle, onerror: settle, src: address }),
        });
    });
  // Without its font, the game is still playable.
  await document.fonts.load(`600 1em ${token('font')}`).catch(() => undefined);
  const names = pictureNames().filter((name) => [...wanted].some((pattern) => pattern.test(name)));
  while (names.length > 0) await Promise.all(names.splice(0, PICTURES_AT_ONCE).map(decode));
  images = next;
  drawnLook.value = shown;
}

/** Decodes the pictures with these names, now and after each change of look. Their folders must have loaded. */
export function decodePictures(names: RegExp): Promise<void> {
  const decodeNext = (): void => {
    decoding = decoding.then(decodeWanted);
  };
  const isFirst = wanted.size === 0;
  wanted.add(names);
  if (isFirst) look.subscribe(decodeNext);
  else decodeNext();
  return decoding;
}

export function createCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement('canvas'), {
    width: Math.max(1, width),
    height: Math.max(1, height),
  }).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas');
  return context;
}

export function isDecoded(name: string): boolean {
  return images.has(name);
}

export function imageOf(name: string): HTMLImageElement {
  const decoded = images.get(name);
  if (!decoded) throw new Error(`The picture "${name}" is not decoded. Is it in its screen's \`onCanvas\`?`);
  return decoded.image;
}

export function frameCount(image: HTMLImageElement): number {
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
