import { HEADING } from '../../../domain/core/direction';
import { isJourneyTile, LANES } from '../../../domain/pacman/level/journey-tiles';
import type { TileKind } from '../../../domain/pacman/level/maze';
import { drawPicture } from '../../pictures';

/** Journey's need the folder `pacman/extras`. All lanes share one picture, which points right. */
export function tilePicture(kind: TileKind): string {
  return isJourneyTile(kind) ? `pacman/extras/${LANES[kind] ? 'lane' : kind}` : `pacman/${kind}`;
}

/** Draws a figure or an item `scale` cells wide, with its glow. A lane has none, and just fills its cell. */
export function drawTilePicture(
  context: CanvasRenderingContext2D,
  kind: TileKind,
  { x, y, cell, scale }: Readonly<Record<'x' | 'y' | 'cell' | 'scale', number>>,
  picture = tilePicture(kind),
): void {
  const lane = LANES[kind];
  const heading = HEADING[lane ?? 'right'];
  context.save();
  context.transform(heading.x, heading.y, -heading.y, heading.x, x, y);
  drawPicture(context, picture, 0, 0, lane ? cell : cell * scale);
  context.restore();
}
