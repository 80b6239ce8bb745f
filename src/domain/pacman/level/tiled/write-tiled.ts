import { type Maze, TILE_IDS, TILE_KINDS } from '../maze';
import { MAP_KIND } from './map-kind';
import { propertiesFor } from './map-properties';

export const TILESET_NAME = 'trio-arcade-tiles';
/** Tiled shows a map only with this picture beside it. */
export const TILESET_PICTURE = `${TILESET_NAME}.png`;
const TILE_SIZE = 32;
/** Our tileset's tiles, as Tiled lists them. */
export const OWN_TILES = TILE_KINDS.map((type) => ({ id: TILE_IDS[type], type }));
/** The first release's picture was the first row alone. */
export const TILESET_COLUMNS = 8;
const TILESET_ROWS = Math.ceil((Math.max(...Object.values(TILE_IDS)) + 1) / TILESET_COLUMNS);

/** A .tmj map to edit in Tiled: one layer, with one tile for each kind. */
export function writeTiledMap({ name, width, height, cells }: Maze): string {
  const size = { tilewidth: TILE_SIZE, tileheight: TILE_SIZE };
  const rows = Array.from({ length: height }, (_, y) =>
    cells
      .slice(y * width, (y + 1) * width)
      .map((kind) => TILE_IDS[kind] + 1)
      .join(),
  );
  const map = {
    ...MAP_KIND,
    width,
    height,
    ...size,
    backgroundcolor: '#0a0a23',
    nextlayerid: 2,
    nextobjectid: 1,
    layers: [
      { type: 'tilelayer', id: 1, name: 'maze', x: 0, y: 0, width, height, opacity: 1, visible: true, data: [] },
    ],
    tilesets: [
      {
        firstgid: 1,
        name: TILESET_NAME,
        image: TILESET_PICTURE,
        imagewidth: TILESET_COLUMNS * TILE_SIZE,
        imageheight: TILESET_ROWS * TILE_SIZE,
        ...size,
        tilecount: TILESET_COLUMNS * TILESET_ROWS,
        columns: TILESET_COLUMNS,
        margin: 0,
        spacing: 0,
        tiles: OWN_TILES,
      },
    ],
    properties: [{ name: 'name', type: 'string', value: name }, ...propertiesFor(cells)],
  };
  // One line for each row of the maze, and not one for each cell.
  return `${JSON.stringify(map, undefined, 1).replace('"data": []', `"data": [\n${rows.join(',\n')}]`)}\n`;
}
