import { fromBase64, inflateUpTo } from '../../../core/bytes';
import type { Point } from '../../../core/direction';
import { isJourneyTile } from '../journey-tiles';
import type { Legend } from '../legend';
import { LIMITS } from '../limits';
import { type Cell, mazeName, pointOf, TILE_KINDS, type TileKind } from '../maze';
import { type Problem, Unreadable } from '../problem';
import { refuseIfHuge, type Sheet, type Stroke, strokesOf } from '../sheet';
import { type Layer, type MapObject, readLayer, readMapFile, shortened, type TiledMap } from './map-file';
import { kindsUnder } from './map-properties';
import { OWN_TILES, TILESET_COLUMNS, TILESET_NAME } from './write-tiled';

/** The four highest bits of a tile's number say how it is flipped. */
const FLIP_BITS_START = 2 ** 28;
const NO_TILE = 0;
/** All layers and objects together. */
const MAX_CELLS = 16 * LIMITS.side ** 2;
const MAX_GROUP_DEPTH = 32;

export function readTiledSheet(text: string): Sheet {
  const map = readMapFile(text);
  const { width, height, orientation } = map;
  if (Number(map.infinite) === 1) throw new Unreadable({ code: 'infinite-map' });
  if (!/^(orthogonal)?$/i.test(orientation.trim()))
    throw new Unreadable({ code: 'unsupported-orientation', detail: shortened(orientation) });
  refuseIfHuge(map);

  const strokes: Stroke[] = [];
  const warnings: Problem[] = [];
  const isTiled = new Uint8Array(width * height);
  let cellsLeft = MAX_CELLS;
  const spend = (cells: number): void => {
    cellsLeft -= cells;
    if (cellsLeft < 0) throw new Unreadable({ code: 'map-too-large' });
  };
  function takeIn(layers: readonly unknown[], outer: Point, depth: number): void {
    if (depth > MAX_GROUP_DEPTH) throw new Unreadable({ code: 'map-too-large' });
    for (const layer of layers.map(readLayer)) {
      const offset = { x: outer.x + layer.offsetx, y: outer.y + layer.offsety };
      if (layer.data !== undefined) {
        spend(width * height);
        const tiles = tilesOf(layer, width * height).map((tile, cell) => {
          if (tile === NO_TILE) return undefined;
          isTiled[cell] = 1;
          return tile;
        });
        for (const stroke of strokesOf(tiles)) strokes.push(stroke);
      }
      for (const object of layer.objects) {
        const stroke = strokeOf(object, offset, map);
        spend(stroke.cells.length);
        if (stroke.cells.length > 0) strokes.push(stroke);
        else warnings.push({ severity: 'warning', code: 'outside-map', detail: stroke.symbol });
      }
      takeIn(layer.layers, offset, depth + 1);
    }
  }
  takeIn(map.layers, { x: 0, y: 0 }, 0);

  const name = map.properties.find((property) => /^(name|title)$/i.test(property.name))?.value;
  return {
    dialect: 'tiled',
    name: typeof name === 'string' ? mazeName(name) : '',
    width,
    height,
    legend: legendOf(map, kindsUnder(map.properties)),
    journeyLegend: legendOf(map, TILE_KINDS.filter(isJourneyTile)),
    strokes: [...strokesOf(Array.from(isTiled, (tiled) => (tiled ? undefined : NO_TILE))), ...strokes],
    warnings: warnings.slice(0, 10),
    placeOf: (cell) => ({ tile: pointOf(map, cell) }),
  };
}

/** A tile or an object whose class names a tile kind, such as `wall`, is of that kind. Our own tileset is made that way. */
function legendOf({ tilesets }: TiledMap, kinds: readonly TileKind[]): Legend {
  const legend = new Map<string, TileKind>([
    ...kinds.map((meaning) => [meaning, meaning] as const),
    [String(NO_TILE), 'floor'],
  ]);
  for (const { firstgid, source, tiles } of tilesets) {
    // Tiled can move a tileset into a file of its own, which we never see. An old one ends where the next begins.
    const count = Math.min(...tilesets.map((other) => other.firstgid - firstgid).filter((gap) => gap > 0));
    const own = OWN_TILES.filter(({ id }) => id < Math.max(TILESET_COLUMNS, count));
    const classes = source.includes(TILESET_NAME) ? own.map((tile) => ({ ...tile, class: '' })) : tiles;
    for (const tile of classes) {
      const meaning = kinds.find((each) => each === (tile.class || tile.type).trim().toLowerCase());
      if (meaning) legend.set(String(firstgid + tile.id), meaning);
    }
  }
  return legend;
}

function tilesOf(layer: Layer, count: number): number[] {
  const { data = [], encoding, compression } = layer;
  const unsupported = [encoding, compression].find((format) => !/^(|csv|base64|zlib|gzip)$/.test(format));
  if (unsupported) throw new Unreadable({ code: 'unsupported-layer-format', detail: shortened(unsupported) });
  const tiles =
    typeof data !== 'string'
      ? data.map(Number)
      : encoding === 'base64'
        ? unpacked(data, compression !== '', count)
        : data.trim().replace(/,$/, '').split(',').map(Number);
  if (tiles.length !== count || !tiles.every((tile) => Number.isInteger(tile) && tile >= 0))
    throw new Unreadable({ code: 'broken-layer', detail: shortened(layer.name) });
  return tiles.map((tile) => tile % FLIP_BITS_START);
}

/** Empty for data that is damaged, or that unpacks to more than the map holds. */
function unpacked(base64: string, isCompressed: boolean, count: number): number[] {
  try {
    const stored = fromBase64(base64);
    const bytes = isCompressed ? inflateUpTo(stored, 4 * count) : stored;
    if (bytes?.length !== 4 * count) return [];
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return Array.from({ length: count }, (_, cell) => view.getUint32(4 * cell, true));
  } catch {
    return [];
  }
}

/** An object covers the cells whose centres it holds, and at least the one under its own centre. */
function strokeOf(object: MapObject, offset: Point, map: TiledMap): Stroke {
  const tile = object.gid % FLIP_BITS_START;
  const template = object.template.replace(/^.*[/\\]|\.\w+$/g, '');
  const names = [object.name, object.class, object.type, template, tile ? String(tile) : ''].map((name) =>
    shortened(name).trim(),
  );
  const symbol = names.slice(1).find(Boolean) || names[0] || 'object';

  // A tile object hangs from its bottom left corner, any other from its top left, and both turn around that corner.
  const [cos, sin] = [Math.cos((object.rotation * Math.PI) / 180), Math.sin((object.rotation * Math.PI) / 180)];
  const [across, down] = [
    object.width || (tile && map.tilewidth),
    (object.height || (tile && map.tileheight)) * (tile ? -1 : 1),
  ];
  const span = (start: number, length: number, tileSize: number, tiles: number): { centre: number; all: number[] } => {
    const [from, to] = [Math.min(start, start + length) / tileSize, Math.max(start, start + length) / tileSize];
    const centre = Math.floor((from + to) / 2 + 1e-9);
    const [first, last] = [
      Math.max(0, Math.min(centre, Math.round(from))),
      Math.min(tiles - 1, Math.max(centre, Math.round(to) - 1)),
    ];
    return {
      centre: Math.max(first, Math.min(last, centre)),
      all: Array.from({ length: last - first + 1 }, (_, index) => first + index),
    };
  };
  const xs = span(offset.x + object.x, across * cos - down * sin, map.tilewidth, map.width);
  const ys = span(offset.y + object.y, across * sin + down * cos, map.tileheight, map.height);
  const cells = ys.all.flatMap((y) => xs.all.map((x): Cell => y * map.width + x));
  return { symbol, names: [...names.filter(Boolean), symbol], cells, centre: ys.centre * map.width + xs.centre };
}
