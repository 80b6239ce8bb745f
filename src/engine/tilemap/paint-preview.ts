import { drawPicture } from '../textures';
import { paintTileset } from './paint-tileset';
import type { Plan } from './plan';
import { toTiledMap } from './tiled-map';
import { SPAWN_SIZE, TILE, tileCorner } from './tiles';

/** Below this, tiles blur into nothing, so a huge maze is drawn larger and scaled down by the browser. */
const MIN_TILE_SIZE = 5;

/** Draws a maze as the round will begin, at most `width` by `height` pixels. */
export function paintPreview(
  canvas: HTMLCanvasElement,
  plan: Plan,
  wallColour: string,
  width: number,
  height: number,
): void {
  const size = Math.max(MIN_TILE_SIZE, Math.floor(Math.min(width / plan.width, height / plan.height, height / 6)));
  const [walls, dots, spawns] = toTiledMap(plan, size).layers;
  const tileset = paintTileset(size, wallColour);
  const context = Object.assign(canvas, { width: plan.width * size, height: plan.height * size }).getContext('2d');
  if (!context) return;
  for (const { data } of [walls, dots]) {
    data.forEach((tile, index) => {
      if (tile === TILE.none) return;
      const { x, y } = tileCorner(tile);
      const [left, top] = [(index % plan.width) * size, Math.floor(index / plan.width) * size];
      context.drawImage(tileset, x * size, y * size, size, size, left, top, size, size);
    });
  }
  for (const { type, x, y } of spawns.objects) drawPicture(context, `pacman/${type}`, x, y, size * SPAWN_SIZE);
}
