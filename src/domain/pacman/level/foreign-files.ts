// Files that people bring by mistake. They are named, and not read.
import { holdsCode } from '../../core/share-code';
import type { Cause } from './problem';

const SAMPLE_BYTES = 4096;
const format = (detail: string): Cause => ({ code: 'other-format', detail });

/** By how they begin. The first that fits counts, since office files are zips. */
const SIGNATURES: readonly (readonly [RegExp, Cause])[] = [
  [
    /^(.PNG\r|GIF8[79]a|\xff\xd8\xff|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei|avif)|II\*\0|MM\0\*|(<[?!][^>]*>\s*)*<svg\s)/s,
    { code: 'is-picture' },
  ],
  [/^PK.*(opendocument|\[Content_Types\]|_rels\/)|^\xd0\xcf.\xe0|^\{\\rtf/s, format('Office')],
  [/^PK\p{Cc}{2}/u, { code: 'is-zip' }],
  [/^%PDF-/, format('PDF')],
  [/^7z\xbc\xaf/, format('7z')],
  [/^Rar!\p{Cc}/u, format('RAR')],
  [/^\p{Cc}\x8b\p{Cc}/u, format('gzip')],
  // These two may hold any number of maze codes.
  [/^\s*\{\s*"trioPack"/, format('Content pack')],
  [/^\s*\{\s*"version"\s*:\s*\d+,\s*"(settings|records|notes)"/, format('Trio Arcade save')],
  [/"(fileType"\s*:\s*"LDtk|jsonVersion"|layerInstances")/, format('LDtk')],
  [/"ogmoVersion"/, format('Ogmo')],
];

export function foreignFile(bytes: Uint8Array): Cause | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, SAMPLE_BYTES));
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}

/** The game's other files. A maze's title may look like these, so ask only about a text that is no maze. */
export function otherGameFile(text: string): Cause | undefined {
  if (holdsCode('replay', text)) return { code: 'is-replay' };
  return holdsCode('puzzle', text) || /"tests"\s*:/.test(text) ? { code: 'is-puzzle' } : undefined;
}
