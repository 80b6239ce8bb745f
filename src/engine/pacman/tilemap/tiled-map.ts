import { isJourneyTile } from '../../../domain/pacman/level/journey-tiles';
import { type Cell, cellsOf, pointOf, TILE_KINDS, type TileKind } from '../../../domain/pacman/level/maze';
import { pacmanReach } from '../../../domain/pacman/level/paths';
import { MAP_KIND } from '../../../domain/pacman/level/tiled/map-kind';
import { isOnWall, type Plan } from './plan';
import { TILE, TILESET, wallTileAt } from './tiles';

const LAYER_DEFAULTS = { x: 0, y: 0, opacity: 1, visible: true } as const;
/** Journey's tiles come first, so that figures are drawn over them. */
const SPAWNS = [
  ...TILE_KINDS.filter(isJourneyTile),
  'player',
  'player-2',
  'smart-ghost',
  'dumb-ghost',
  'pill',
] as const;

export interface TileLayer extends Readonly<typeof LAYER_DEFAULTS> {
  readonly type: 'tilelayer';
  readonly id: number;
  readonly name: 'walls' | 'dots';
  readonly width: number;
  readonly height: number;
  readonly data: readonly number[];
}

/** A point on the centre of a cell, in pixels. */
export interface Spawn {
  readonly id: number;
  readonly name: string;
  readonly type: TileKind;
  readonly point: true;
  readonly x: number;
  readonly y: number;
}

export interface SpawnLayer extends Readonly<typeof LAYER_DEFAULTS> {
  readonly type: 'objectgroup';
  readonly id: number;
  readonly name: 'spawns';
  readonly objects: readonly Spawn[];
}

/** A map in Tiled's JSON format. */
export interface TiledMap extends Readonly<typeof MAP_KIND> {
  readonly width: number;
  readonly height: number;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly tilesets: readonly [Readonly<Record<string, string | number>>];
  readonly layers: readonly [walls: TileLayer, dots: TileLayer, spawns: SpawnLayer];
}

/** The tilemap converter: a maze as an auto-tiled wall layer, a dot layer and spawn objects. */
export function toTiledMap(plan: Plan, tileSize: number): TiledMap {
  const { maze, width, height } = plan;
  const canReach = pacmanReach(maze);
  const tileLayer = (id: number, name: TileLayer['name'], tileAt: (x: number, y: number) => number): TileLayer => {
    const data = Array.from({ length: width * height }, (_, index) => {
      const { x, y } = pointOf(plan, index);
      return tileAt(x, y);
    });
    return { type: 'tilelayer', id, name, ...LAYER_DEFAULTS, width, height, data };
  };
  const dotAt = (x: number, y: number): number => {
    const cell = plan.cellAt(x, y);
    return maze.cells[cell] === 'dot' && canReach(cell) ? TILE.dot : TILE.none;
  };
  const isShown = (type: TileKind, cell: Cell): boolean => {
    const { x, y } = plan.projectCell(cell);
    if (isJourneyTile(type)) return isOnWall(maze, cell) || plan.groundAt(x, y) === 'path';
    return type.endsWith('ghost') || canReach(cell);
  };
  const present = new Set(maze.cells);
  const objects = SPAWNS.filter((type) => present.has(type))
    .flatMap((type) => cellsOf(maze, type).map((cell) => ({ type, cell })))
    .filter(({ type, cell }) => isShown(type, cell))
    .map(({ type, cell }, index): Spawn => {
      const { x, y } = plan.projectCell(cell);
      return { id: index + 1, name: '', type, point: true, x: (x + 0.5) * tileSize, y: (y + 0.5) * tileSize };
    });

  return {
    ...MAP_KIND,
    width,
    height,
    tilewidth: tileSize,
    tileheight: tileSize,
    tilesets: [tileset(tileSize)],
    layers: [
      tileLayer(1, 'walls', (x, y) => wallAt(plan, x, y)),
      tileLayer(2, 'dots', dotAt),
      { type: 'objectgroup', id: 3, name: 'spawns', ...LAYER_DEFAULTS, objects },
    ],
  };
}

function wallAt(plan: Plan, x: number, y: number): number {
  const ground = plan.groundAt(x, y);
  if (ground === 'wall') return wallTileAt((column, row) => plan.groundAt(column, row) === 'wall', x, y);
  if (ground === 'outside' || plan.maze.cells[plan.cellAt(x, y)] !== 'door') return TILE.none;
  const isInUprightWall = plan.groundAt(x, y - 1) === 'wall' || plan.groundAt(x, y + 1) === 'wall';
  return isInUprightWall ? TILE.doorUpright : TILE.doorAcross;
}

function tileset(tileSize: number): TiledMap['tilesets'][0] {
  const { name, columns, rows } = TILESET;
  return {
    firstgid: 1,
    name,
    image: `${name}.png`,
    imagewidth: columns * tileSize,
    imageheight: rows * tileSize,
    tilewidth: tileSize,
    tileheight: tileSize,
    tilecount: columns * rows,
    columns,
    margin: 0,
    spacing: 0,
  };
}
