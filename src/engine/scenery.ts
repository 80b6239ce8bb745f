// The picture behind a scene, such as a room or a landscape.
import { computed, effect, signal } from '@preact/signals';
import { fromTheme, look } from '../theme/look';
import { loadFolders } from '../theme/packs';

/** How opaque the picture is from top to bottom, as the stops of a gradient. */
export type Fade = readonly (readonly [offset: number, alpha: number])[];

export interface Scenery {
  readonly image: HTMLImageElement;
  readonly fade: Fade;
}

export const scenery = signal<Scenery | undefined>(undefined);

/** Shows a folder's backdrop as soon as it has loaded, except in high contrast. Returns the way to take it away. */
export function showScenery(folder: string, fade: Fade = [[0, 1]]): () => void {
  // A round can be played without it.
  loadFolders([folder]).catch(() => undefined);
  const address = computed(() =>
    look.value.hasHighContrast ? undefined : fromTheme('pictures', `${folder}/backdrop`),
  );
  return effect(() => {
    if (!address.value) return undefined;
    const image = Object.assign(new Image(), { alt: '', src: address.value });
    image.onload = () => {
      scenery.value = { image, fade };
    };
    return () => {
      image.onload = null;
      if (scenery.peek()?.image === image) scenery.value = undefined;
    };
  });
}

/** For WebGL, whose canvas is transparent. */
export function layBehind(canvas: HTMLCanvasElement): void {
  effect(() => {
    if (!scenery.value) return undefined;
    const { image, fade } = scenery.value;
    const stops = fade.map(([offset, alpha]) => `rgb(0 0 0 / ${alpha}) ${100 * offset}%`);
    image.style.mask = `linear-gradient(${stops[0]}, ${stops.join()})`;
    canvas.before(image);
    return () => image.remove();
  });
}
