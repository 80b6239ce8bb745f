import type { Point } from '../../../domain/core/direction';
import { createCanvas, drawPicture } from '../../pictures';
import { AROUND, TILE, TILESET, tileCorner, WALL_MASKS } from './tiles';
import { INSET, RADIUS, wallPainter } from './wall-styles';

/** The tileset's picture: every wall shape in the given colour token, the dot and the doors. */
export function paintTileset(tileSize: number, wallColour: string): HTMLCanvasElement {
  const context = createCanvas(TILESET.columns * tileSize, TILESET.rows * tileSize);
  const paint = wallPainter(wallColour, tileSize);
  const pixels = context.createImageData(tileSize, tileSize);
  const packed = new Uint32Array(pixels.data.buffer);
  WALL_MASKS.forEach((mask, index) => {
    const isWall = (x: number, y: number): boolean =>
      ((mask >> AROUND.findIndex((step) => step.x === x && step.y === y)) & 1) === 1;
    for (const [x, y] of QUARTERS) {
      const quarter = { beside: isWall(x, 0), above: isWall(0, y), diagonal: isWall(x, y) };
      for (let row = 0; row < tileSize / 2; row++) {
        for (let column = 0; column < tileSize / 2; column++) {
          const depth = depthInWall((column + 0.5) / tileSize, (row + 0.5) / tileSize, quarter);
          const at = (y < 0 ? row : tileSize - 1 - row) * tileSize + (x < 0 ? column : tileSize - 1 - column);
          packed[at] = paint(depth, at);
        }
      }
    }
    const corner = tileCorner(index + 1);
    context.putImageData(pixels, corner.x * tileSize, corner.y * tileSize);
  });

  for (const [tile, picture, turns] of [
    [TILE.dot, 'pacman/dot', 0],
    [TILE.doorAcross, 'pacman/door', 0],
    [TILE.doorUpright, 'pacman/door', 1],
  ] as const) {
    const { x, y } = tileCorner(tile);
    context.setTransform(1, 0, 0, 1, (x + 0.5) * tileSize, (y + 0.5) * tileSize);
    context.rotate((turns * Math.PI) / 2);
    drawPicture(context, picture, 0, 0, tileSize);
  }
  return context.canvas;
}

const QUARTERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
] as const;

/** Which of the three cells at a tile's corner are wall. */
interface Quarter {
  readonly beside: boolean;
  readonly above: boolean;
  readonly diagonal: boolean;
}

/**
 * How deep a point lies inside the wall's outline (negative outside), measured from the tile's nearest corner.
 * Shading by this distance makes outline and glow meet exactly from tile to tile.
 */
function depthInWall(x: number, y: number, { beside, above, diagonal }: Quarter): number {
  if (beside && above) return diagonal ? RADIUS : Math.sqrt(x * x + y * y) - INSET;
  if (beside) return y - INSET;
  if (above) return x - INSET;
  return RADIUS - Math.sqrt((0.5 - x) ** 2 + (0.5 - y) ** 2);
}

/** Copies one tile from a tileset to a column and row. */
export function paintTile(
  context: CanvasRenderingContext2D,
  tileset: HTMLCanvasElement,
  tile: number,
  at: Point,
  size: number,
): void {
  if (tile === TILE.none) return;
  const { x, y } = tileCorner(tile);
  context.drawImage(tileset, x * size, y * size, size, size, at.x * size, at.y * size, size, size);
}
