// Both of Tiled's formats, brought into one checked shape.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { type Place, Unreadable } from '../problem';

const MAX_DETAIL_LENGTH = 80;

/** In a .tmx file every value is text. */
const Numeric = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]), v.transform(Number), v.finite());
const Whole = v.pipe(Numeric, v.safeInteger());
const Length = v.pipe(Whole, v.minValue(1));
const Offset = v.nullish(Numeric, 0);
const Word = v.nullish(v.string(), '');
/** Tiled 1.9 calls `type` `class`. */
const CLASS = { type: Word, class: Word };

const Data = v.union([v.string(), v.array(v.unknown())]);
const Points = v.optional(v.array(v.object({ x: Numeric, y: Numeric })));

const MapObject = v.object({
  ...CLASS,
  name: Word,
  template: Word,
  x: Offset,
  y: Offset,
  width: Offset,
  height: Offset,
  rotation: Offset,
  gid: Offset,
  polygon: Points,
  polyline: Points,
  ellipse: v.optional(v.unknown()),
  text: v.optional(v.unknown()),
});
const Layer = v.object({
  name: Word,
  offsetx: Offset,
  offsety: Offset,
  encoding: Word,
  compression: Word,
  data: v.optional(Data),
  chunks: v.optional(v.array(v.object({ x: Whole, y: Whole, width: Length, height: Length, data: Data })), []),
  objects: v.optional(v.array(MapObject), []),
  layers: v.optional(v.array(v.unknown()), []),
});
const TiledMap = v.object({
  width: Length,
  height: Length,
  tilewidth: v.optional(Length, 1),
  tileheight: v.optional(Length, 1),
  orientation: Word,
  infinite: v.optional(v.unknown()),
  layers: v.array(v.unknown()),
  // Old versions write both of these as objects, which hold nothing that we need.
  properties: v.fallback(v.array(v.object({ name: Word, value: v.optional(v.unknown()) })), []),
  tilesets: v.optional(
    v.array(
      v.object({
        firstgid: Length,
        source: Word,
        objectalignment: Word,
        tileoffset: v.optional(v.object({ x: Offset, y: Offset })),
        tiles: v.fallback(v.array(v.object({ ...CLASS, id: Numeric })), []),
      }),
    ),
    [],
  ),
});

export type MapObject = v.InferOutput<typeof MapObject>;
export type Layer = v.InferOutput<typeof Layer>;
export type TiledMap = v.InferOutput<typeof TiledMap>;

export function shortened(detail: string): string {
  return detail.slice(0, MAX_DETAIL_LENGTH).replace(/[\s\p{C}]+/gu, ' ');
}

function checked<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const detail = `${v.getDotPath(issue) ?? 'layer'}: ${issue.input === undefined ? '?' : issue.received}`;
  throw new Unreadable({ code: 'broken-map', detail: shortened(detail) });
}

export function readLayer(input: unknown): Layer {
  return checked(Layer, input);
}

export function isMapFile(text: string): boolean {
  return (
    /^(<\?xml|<map\b|<tileset\b|<template\b|<!--[\s\S]*<map\s|<!doctype map)/i.test(text) ||
    (/"layers"\s*:/.test(text) && /"tile(width|sets)"/.test(text))
  );
}

/** JSON that may be anything, a damaged map included. */
export function isData(text: string): boolean {
  return /^\{\s*["}]|"layers"\s*:/.test(text);
}

export function readMapFile(text: string): TiledMap {
  const map = parse(text);
  if (v.is(v.object({ type: v.picklist(['tileset', 'template']) }), map)) throw new Unreadable({ code: 'is-tileset' });
  if (!v.is(v.object({ layers: v.array(v.unknown()) }), map)) throw new Unreadable({ code: 'not-a-map' });
  return checked(TiledMap, map);
}

function parse(text: string): unknown {
  try {
    if (!text.trimStart().startsWith('<')) return JSON.parse(text);
    const { root } = parseXml(text.trimStart());
    return root?.name === 'map' ? mapOf(root) : { type: root?.name };
  } catch (error) {
    const { message } = error as Error;
    const detail = shortened(message.replace(/( in JSON at| \(line|, (\.\.\.)?"|\n).*/s, ''));
    throw new Unreadable({ code: 'broken-map', detail }, placeOfError(error, text));
  }
}

function placeOfError(error: unknown, text: string): Place | undefined {
  if (error instanceof XmlError) return { line: error.line, column: error.column };
  const position = /position (\d+)/.exec(String(error))?.[1];
  const before = text.slice(0, Number(position)).split(/\r\n?|\n/);
  return position ? { line: before.length, column: (before.at(-1)?.length ?? 0) + 1 } : undefined;
}

function childrenOf(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (
    element?.children.filter(
      (child): child is XmlElement => child instanceof XmlElement && names.includes(child.name),
    ) ?? []
  );
}

function attributesOf(element: XmlElement | undefined, name: string): object[] {
  return childrenOf(element, name).map(({ attributes }) => attributes);
}

function mapOf(map: XmlElement): object {
  return {
    ...layerOf(map),
    properties: attributesOf(childrenOf(map, 'properties')[0], 'property'),
    tilesets: childrenOf(map, 'tileset').map((tileset) => ({
      ...tileset.attributes,
      tileoffset: attributesOf(tileset, 'tileoffset')[0],
      tiles: attributesOf(tileset, 'tile'),
    })),
  };
}

function layerOf(layer: XmlElement): object {
  const [data] = childrenOf(layer, 'data');
  const tilesIn = (element: XmlElement): unknown =>
    data?.attributes.encoding ? element.text : childrenOf(element, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  return {
    ...layer.attributes,
    ...data?.attributes,
    data: data && tilesIn(data),
    chunks: childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: tilesIn(chunk) })),
    objects: childrenOf(layer, 'object').map(objectOf),
    layers: childrenOf(layer, 'layer', 'objectgroup', 'group').map(layerOf),
  };
}

function objectOf(object: XmlElement): object {
  const [shape] = childrenOf(object, 'polygon', 'polyline', 'ellipse', 'text');
  const points = shape?.attributes.points?.match(/\S+/g)?.map((point) => {
    const [x, y] = point.split(',');
    return { x, y };
  });
  return { ...object.attributes, ...(shape && { [shape.name]: points ?? true }) };
}
