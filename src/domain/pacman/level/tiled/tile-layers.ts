import { fromBase64, inflateUpTo } from '../../../core/bytes';
import type { Point } from '../../../core/direction';
import type { Grid } from '../maze';
import { Unreadable } from '../problem';
import { type Layer, shortened } from './map-file';

/** The four highest bits of a tile's number say how it is flipped. */
export const FLIP_BITS_START = 2 ** 28;
export const NO_TILE = 0;

/** A rectangle of the map, in tiles. */
export type Area = Point & Grid;
/** An infinite map stores each layer as chunks. Any other has one chunk to a layer. */
export type Chunk = Area & { readonly tiles: readonly number[] };

export function forEachTile(chunks: readonly Chunk[], visit: (x: number, y: number, tile: number) => void): void {
  for (const { x, y, width, tiles } of chunks)
    tiles.forEach((tile, at) => void (tile !== NO_TILE && visit(x + (at % width), y + Math.floor(at / width), tile)));
}

/** The smallest area that holds every tile, if there is one. */
export function areaOf(chunks: readonly Chunk[]): Area | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile(chunks, (x, y) => {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  });
  return left > right ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

export function tilesOf(layer: Layer, data: NonNullable<Layer['data']>, count: number): number[] {
  const { encoding, compression } = layer;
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
