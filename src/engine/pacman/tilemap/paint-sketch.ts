import type { Point } from '../../../domain/core/direction';
import { isSolid } from '../../../domain/pacman/level/journey-tiles';
import type { Cell, Maze, TileKind } from '../../../domain/pacman/level/maze';
import { token } from '../../../theme/look';
import { createCanvas, drawnLook } from '../../pictures';
import { paintTileset } from './paint-tileset';
import { drawTilePicture } from './tile-pictures';
import { SPAWN_SIZE, TILE, tileCorner, wallTileAt } from './tiles';

export interface Sketch {
  readonly maze: Maze;
  /** Cells to mark, each with a colour token. */
  readonly marks?: ReadonlyMap<Cell, string>;
  /** Symbols that have no meaning yet. */
  readonly strays?: ReadonlyMap<Cell, string>;
}

/** Below this, tiles blur into nothing, and plain squares say more. */
const SMALLEST_TILE = 6;
/** In a thumbnail a figure is only a spot of colour, which saves drawing its picture. */
const SMALLEST_PICTURE = 4;
const SCALE = SPAWN_SIZE * 0.85;
const WITHOUT_PICTURE: readonly TileKind[] = ['wall', 'floor', 'dot', 'door'];

let kit: { key: unknown[]; pictures: Map<string, HTMLCanvasElement> } | undefined;

/** Drawing a vector picture for each of a thousand cells would take seconds. */
function pictureAt(size: number, name: TileKind | ''): HTMLCanvasElement {
  if (kit?.key[0] !== size || kit.key[1] !== drawnLook.peek())
    kit = { key: [size, drawnLook.peek()], pictures: new Map() };
  const known = kit.pictures.get(name);
  if (known) return known;
  const picture = name ? paintPicture(size, name) : paintTileset(size, 'wall-1');
  kit.pictures.set(name, picture);
  return picture;
}

function paintPicture(size: number, name: TileKind): HTMLCanvasElement {
  const side = Math.ceil(size * SCALE);
  const context = createCanvas(side, side);
  // Whole pixels, so that lanes join without a seam.
  const centre = Math.floor((side - size) / 2) + size / 2;
  drawTilePicture(context, name, { x: centre, y: centre, cell: size, scale: SCALE });

  return context.canvas;
}

/** Draws every cell just as it is, playable or not, with `size` pixels to a cell and the top left one at `corner`. */
export function paintSketch(
  context: CanvasRenderingContext2D,
  { maze, marks, strays }: Sketch,
  size: number,
  corner: Point,
): void {
  const { width, height, cells } = maze;
  const { canvas } = context;
  const eachCell = (draw: (cell: Cell, left: number, top: number, x: number, y: number) => void): void => {
    for (let y = Math.max(0, Math.floor(-corner.y / size)); y < height && corner.y + y * size < canvas.height; y++) {
      for (let x = Math.max(0, Math.floor(-corner.x / size)); x < width && corner.x + x * size < canvas.width; x++)
        draw(y * width + x, corner.x + x * size, corner.y + y * size, x, y);
    }
  };
  // In high contrast every panel is black, so the grid takes another colour.
  const squares = drawnLook.peek().hasHighContrast ? 'raised' : 'panel';
  const [ink, panel, wall, dot, danger, gold, hero, power] = [
    'ink',
    squares,
    'wall-1',
    'dot',
    'danger',
    'gold',
    'pacman',
    'power',
  ].map(token);
  let lastColour: string | undefined;
  const fill = (colour: string | undefined, left: number, top: number, side: number): void => {
    // Setting a colour parses it, which costs more than filling a cell.
    if (colour !== lastColour) context.fillStyle = colour ?? '';
    lastColour = colour;
    context.fillRect(left, top, side, side);
  };
  const isWall = (x: number, y: number): boolean => x >= 0 && x < width && isSolid(cells[y * width + x] ?? 'floor');
  const isTiny = size < SMALLEST_TILE;

  context.clearRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = ink ?? '';
  context.fillRect(corner.x, corner.y, width * size, height * size);
  eachCell((_cell, left, top, x, y) => {
    if (isTiny ? isWall(x, y) : (x + y) % 2 === 1) fill(isTiny ? wall : panel, left, top, size);
  });
  eachCell((cell, left, top, x, y) => {
    const kind = cells[cell];
    if (marks?.has(cell) || strays?.has(cell)) {
      context.globalAlpha = 0.45;
      fill(marks?.get(cell) === 'gold' ? gold : danger, left, top, size);
      context.globalAlpha = 1;
    }
    if (isTiny) return kind === 'dot' ? fill(dot, left + size / 3, top + size / 3, size / 3) : undefined;
    const door = isWall(x, y - 1) || isWall(x, y + 1) ? TILE.doorUpright : TILE.doorAcross;
    const tile = isWall(x, y)
      ? wallTileAt(isWall, x, y)
      : kind === 'dot'
        ? TILE.dot
        : kind === 'door'
          ? door
          : TILE.none;
    const from = tileCorner(tile);
    if (tile !== TILE.none)
      context.drawImage(pictureAt(size, ''), from.x * size, from.y * size, size, size, left, top, size, size);
  });

  if (strays?.size) Object.assign(context, { font: `600 ${size * 0.7}px ${token('font')}`, textAlign: 'center' });
  const first = cells.indexOf('player');
  eachCell((cell, left, top) => {
    const kind = cells[cell] ?? 'floor';
    const stray = strays?.get(cell);
    if (stray) {
      lastColour = token('text');
      context.fillStyle = lastColour;
      context.fillText(stray.slice(0, 3), left + size / 2, top + size * 0.75, size * 0.9);
    }
    if (WITHOUT_PICTURE.includes(kind)) return;
    if (size < SMALLEST_PICTURE) {
      const colour = kind.startsWith('player') ? hero : kind.endsWith('ghost') ? danger : power;
      fill(colour, left + size / 2 - SMALLEST_PICTURE / 2, top + size / 2 - SMALLEST_PICTURE / 2, SMALLEST_PICTURE);
      return;
    }
    const drawn = Math.max(size, SMALLEST_TILE);
    const picture = pictureAt(drawn, kind === 'player' && cell !== first ? 'player-2' : kind);
    const offset = (size - drawn) / 2 - Math.floor((picture.width - drawn) / 2);
    context.drawImage(picture, left + offset, top + offset);
    // A lane or a gate hides the mark under it.
    if (!marks?.has(cell)) return;
    Object.assign(context, {
      strokeStyle: marks.get(cell) === 'gold' ? gold : danger,
      lineWidth: Math.max(2, size / 10),
    });
    context.strokeRect(left, top, size, size);
  });
}
