import { token } from '../../theme/look';
import type { Scenery } from '../scenery';

/** Paints what CSS puts behind a transparent canvas: the glow of `#stage`, and the scenery over it. */
export function paintBackground(
  context: CanvasRenderingContext2D,
  width: number,
  height: number,
  scenery?: Scenery,
): void {
  // This also clears it, and resets the context.
  Object.assign(context.canvas, { width, height });
  if (scenery) {
    const { image, fade } = scenery;
    const scale = Math.max(width / image.naturalWidth, height / image.naturalHeight);
    const [shownWidth, shownHeight] = [image.naturalWidth * scale, image.naturalHeight * scale];
    context.drawImage(image, (width - shownWidth) / 2, (height - shownHeight) / 2, shownWidth, shownHeight);
    const mask = context.createLinearGradient(0, 0, 0, height);
    for (const [offset, alpha] of fade) mask.addColorStop(offset, `rgb(0 0 0 / ${alpha})`);
    Object.assign(context, { globalCompositeOperation: 'destination-in', fillStyle: mask });
    context.fillRect(0, 0, width, height);
  }
  const glow = context.createRadialGradient(0, 0, 0, 0, 0, 1);
  glow.addColorStop(0, token('dusk'));
  glow.addColorStop(0.75, token('ink'));
  Object.assign(context, { globalCompositeOperation: 'destination-over', fillStyle: glow });
  context.setTransform(1.2 * width, 0, 0, 0.9 * height, width / 2, 0);
  context.fillRect(-1, 0, 2, 2);
}
