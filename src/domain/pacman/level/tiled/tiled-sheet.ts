import type { Point } from '../../../core/direction';
import { isJourneyTile } from '../journey-tiles';
import type { Legend } from '../legend';
import { LIMITS } from '../limits';
import { mazeName, pointOf, TILE_KINDS, type TileKind } from '../maze';
import { type Place, type Problem, Unreadable } from '../problem';
import { refuseIfHuge, type Sheet, type Spot, type Stroke, strokesOf } from '../sheet';
import { type Layer, type MapObject, readLayer, readMapFile, shortened, type TiledMap } from './map-file';
import { kindsUnder } from './map-properties';
import { outlineOf, spotOf } from './object-shapes';
import { type Area, areaOf, type Chunk, FLIP_BITS_START, forEachTile, NO_TILE, tilesOf } from './tile-layers';
import { OWN_TILES, TILESET_COLUMNS, TILESET_NAME } from './write-tiled';

/** All layers and objects together. */
const MAX_CELLS = 16 * LIMITS.side ** 2;
const MAX_GROUP_DEPTH = 32;

export function readTiledSheet(text: string): Sheet {
  const map = readMapFile(text);
  if (!/^(orthogonal)?$/i.test(map.orientation.trim()))
    throw new Unreadable({ code: 'unsupported-orientation', detail: shortened(map.orientation) });
  const isInfinite = Number(map.infinite) === 1;
  if (!isInfinite) refuseIfHuge(map);

  let cellsLeft = MAX_CELLS;
  const spend = (cells: number): void => {
    cellsLeft -= cells;
    if (cellsLeft < 0) throw new Unreadable({ code: 'map-too-large' });
  };
  const whole = { x: 0, y: 0, width: map.width, height: map.height };
  const all = flatten(map.layers);
  // The lowest tiles are the grid, wherever they are drawn. Other layers lie relative to them.
  const base = all.find(({ data, chunks }) => data !== undefined || chunks.length > 0) ?? { offsetx: 0, offsety: 0 };
  const layers = all.map((layer) => {
    const [offsetx, offsety] = [layer.offsetx - base.offsetx, layer.offsety - base.offsety];
    const stored = isInfinite ? layer.chunks : layer.data === undefined ? [] : [{ ...whole, data: layer.data }];
    const chunks = stored.map((chunk): Chunk => {
      spend(chunk.width * chunk.height);
      const [x, y] = [chunk.x + Math.trunc(offsetx / map.tilewidth), chunk.y + Math.trunc(offsety / map.tileheight)];
      return { ...chunk, x, y, tiles: tilesOf(layer, chunk.data, chunk.width * chunk.height) };
    });
    return { ...layer, offsetx, offsety, chunks };
  });
  const area = (isInfinite && areaOf(layers.flatMap(({ chunks }) => chunks))) || whole;
  refuseIfHuge(area);
  const { width, height } = area;
  const placeOf = (cell: number): Place => {
    const { x, y } = pointOf(area, cell);
    return { tile: { x: x + area.x, y: y + area.y } };
  };

  const strokes: Stroke[] = [];
  const warnings = new Map<string, Problem>();
  const bare = Array<number | undefined>(width * height).fill(NO_TILE);
  for (const layer of layers) {
    const byTile = new Map<number, number[]>();
    forEachTile(layer.chunks, (x, y, tile) => {
      if (x < area.x || y < area.y || x >= area.x + width || y >= area.y + height) return;
      const cell = (y - area.y) * width + x - area.x;
      bare[cell] = undefined;
      if (!byTile.get(tile)?.push(cell)) byTile.set(tile, [cell]);
    });
    for (const [tile, cells] of byTile) strokes.push({ symbol: String(tile), cells });
    // Text is a note to the reader, unless it has a class.
    for (const object of layer.objects.filter((each) => !each.text || each.class || each.type)) {
      const { isUnsure, ...stroke } = strokeOf(object, layer, map, area, spend);
      const warning = { severity: 'warning', detail: stroke.symbol } as const;
      if (stroke.cells.length === 0) warnings.set(`outside ${stroke.symbol}`, { ...warning, code: 'outside-map' });
      else strokes.push(stroke);
      if (isUnsure && stroke.cells.length > 0)
        warnings.set(object.template, { ...warning, code: 'unsure-place', ...placeOf(stroke.centre ?? 0) });
    }
  }

  const name = map.properties.find((property) => /^(name|title)$/i.test(property.name))?.value;
  return {
    dialect: 'tiled',
    name: typeof name === 'string' ? mazeName(name) : '',
    width,
    height,
    legend: legendOf(map, kindsUnder(map.properties)),
    journeyLegend: legendOf(map, TILE_KINDS.filter(isJourneyTile)),
    strokes: [...strokesOf(bare), ...strokes],
    warnings: [...warnings.values()],
    placeOf,
  };
}

/** The layers of all groups, from the bottom up, each with its whole offset. */
function flatten(layers: readonly unknown[], outer: Point = { x: 0, y: 0 }, depth = 0): Layer[] {
  if (depth > MAX_GROUP_DEPTH) throw new Unreadable({ code: 'map-too-large' });
  return layers.map(readLayer).flatMap((layer) => {
    const [x, y] = [outer.x + layer.offsetx, outer.y + layer.offsety];
    return [{ ...layer, offsetx: x, offsety: y }, ...flatten(layer.layers, { x, y }, depth + 1)];
  });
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

function strokeOf(
  object: MapObject,
  layer: Pick<Layer, 'name' | 'offsetx' | 'offsety'>,
  { tilewidth, tileheight, tilesets }: TiledMap,
  area: Area,
  spend: (cells: number) => void,
): Stroke & { isUnsure: boolean } {
  const tile = object.gid % FLIP_BITS_START;
  const [kind = '', name = '', template = '', layerName = ''] = [
    object.class || object.type,
    object.name,
    object.template.slice(-999).replace(/^.*[/\\]|\.\w+$/g, ''),
    layer.name,
  ].map((each) => shortened(each).trim());
  const own = kind || template || (tile ? String(tile) : name);
  const symbol = own || layerName || 'object';
  const names = own ? [kind, name, template, tile ? String(tile) : ''] : ['', symbol, 'object'];

  const spotAs = (isTile: boolean, alignment: string, shift: Point = { x: 0, y: 0 }): Spot => {
    const size = {
      width: object.width || (isTile ? tilewidth : 0),
      height: object.height || (isTile ? tileheight : 0),
    };
    const outline = outlineOf(object, size, alignment).map(({ x, y }) => ({
      x: (x + shift.x + layer.offsetx) / tilewidth - area.x,
      y: (y + shift.y + layer.offsety) / tileheight - area.y,
    }));
    return spotOf(outline, object.polyline !== undefined, area, spend);
  };
  const named = { symbol, names, layer: layerName };
  if (tile) {
    const {
      source = '',
      objectalignment = '',
      tileoffset,
    } = tilesets.findLast(({ firstgid }) => firstgid <= tile) ?? {};
    const alignment = /^(unspecified)?$/.test(objectalignment) ? 'bottomleft' : objectalignment;
    return {
      ...named,
      ...spotAs(true, alignment, tileoffset),
      isUnsure: source !== '' && !source.includes(TILESET_NAME),
    };
  }
  const asShape = spotAs(false, 'topleft');
  if (!template || object.polygon || object.polyline || object.ellipse)
    return { ...named, ...asShape, isUnsure: false };
  // Only the template's file says whether this is a tile, which hangs from its bottom edge. On a grid line, most are.
  const asTile = spotAs(true, 'bottomleft');
  const spots = object.y % tileheight === 0 ? [asTile, asShape] : [asShape, asTile];
  const [likely = asShape, otherwise] = spots.filter(({ cells }) => cells.length > 0);
  return { ...named, ...likely, otherwise, isUnsure: true };
}
