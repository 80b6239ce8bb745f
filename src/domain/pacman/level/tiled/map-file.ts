// Both of Tiled's formats, brought into one checked shape.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import * as v from 'valibot';
import { type Place, Unreadable } from '../problem';

const MAX_DETAIL_LENGTH = 80;

/** In a .tmx file every value is text. */
const Numeric = v.pipe(v.union([v.number(), v.pipe(v.string(), v.nonEmpty())]), v.transform(Number), v.finite());
const Length = v.pipe(Numeric, v.integer(), v.minValue(1));
const Offset = v.nullish(Numeric, 0);
const Word = v.nullish(v.string(), '');
/** Tiled 1.9 calls `type` `class`. */
const CLASS = { type: Word, class: Word };

const MapObject = v.object({
  ...CLASS,
  name: Word,
  template: Word,
  x: Numeric,
  y: Numeric,
  width: Offset,
  height: Offset,
  rotation: Offset,
  gid: Offset,
});
const Layer = v.object({
  name: Word,
  offsetx: Offset,
  offsety: Offset,
  encoding: Word,
  compression: Word,
  data: v.optional(v.union([v.string(), v.array(v.unknown())])),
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
      v.object({ firstgid: Length, source: Word, tiles: v.fallback(v.array(v.object({ ...CLASS, id: Numeric })), []) }),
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
  return /^(\{\s*["}]|<\?xml|<map\b|<tileset\b|<!--|<!doctype map)|"layers"\s*:/i.test(text);
}

export function readMapFile(text: string): TiledMap {
  const map = parse(text);
  if (!v.is(v.object({ layers: v.array(v.unknown()) }), map)) throw new Unreadable({ code: 'not-a-map' });
  return checked(TiledMap, map);
}

function parse(text: string): unknown {
  try {
    if (!text.trimStart().startsWith('<')) return JSON.parse(text);
    const { root } = parseXml(text.trimStart());
    return root?.name === 'map' ? mapOf(root) : undefined;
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
      tiles: attributesOf(tileset, 'tile'),
    })),
  };
}

function layerOf(layer: XmlElement): object {
  const [data] = childrenOf(layer, 'data');
  const tiles = data?.attributes.encoding
    ? data.text
    : childrenOf(data, 'tile').map(({ attributes }) => attributes.gid ?? 0);
  return {
    ...layer.attributes,
    ...data?.attributes,
    data: data && tiles,
    objects: attributesOf(layer, 'object'),
    layers: childrenOf(layer, 'layer', 'objectgroup', 'group').map(layerOf),
  };
}
