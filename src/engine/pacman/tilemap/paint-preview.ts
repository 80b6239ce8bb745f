import { type Cell, pointOf, type TileKind } from '../../../domain/pacman/level/maze';
import { paintTile, paintTileset } from './paint-tileset';
import type { Plan } from './plan';
import { drawTilePicture } from './tile-pictures';
import { toTiledMap } from './tiled-map';
import { SPAWN_SIZE } from './tiles';

/** Below this, tiles blur into nothing, so a huge maze is drawn larger and scaled down by the browser. */
const MIN_TILE_SIZE = 5;

/** Draws a maze as the round will begin, at most `width` by `height` pixels. */
export function paintPreview(
  canvas: HTMLCanvasElement,
  plan: Plan,
  wallColour: string,
  width: number,
  height: number,
  pictureOf: (type: TileKind, cell: Cell) => string | undefined,
): void {
  const size = Math.max(MIN_TILE_SIZE, Math.floor(Math.min(width / plan.width, height / plan.height, height / 6)));
  const [walls, dots, spawns] = toTiledMap(plan, size).layers;
  const tileset = paintTileset(size, wallColour);
  const context = Object.assign(canvas, { width: plan.width * size, height: plan.height * size }).getContext('2d');
  if (!context) return;
  for (const { data } of [walls, dots])
    for (const [index, tile] of data.entries()) paintTile(context, tileset, tile, pointOf(plan, index), size);
  for (const { type, x, y } of spawns.objects) {
    const picture = pictureOf(type, plan.cellAt(Math.floor(x / size), Math.floor(y / size)));
    if (picture) drawTilePicture(context, type, { x, y, cell: size, scale: SPAWN_SIZE }, picture);
  }
}
