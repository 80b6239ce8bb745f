import { deflateSync } from 'fflate';
import { fromBase64, inflateUpTo, toBase64 } from './bytes';
import { packOldest, unpack, type Versions } from './codec';
import { hash } from './hash';

export type CodeKind = 'maze' | 'replay' | 'puzzle';
export type CodeFault = 'not-a-code' | 'code-cut-off' | 'code-damaged' | 'code-too-large' | 'code-newer';

/** Each kind of code has versions of its own. */
export interface CodeFormat<T> {
  readonly kind: CodeKind;
  readonly versions: Versions<T>;
}
/** For a code's text, and also for what it unpacks to. */
export const MAX_CODE_BYTES = 1024 * 1024;
const CHECK_LENGTH = 6;

/** Kind and version, the length of the data, the data, and a check: `maze1-23-…`. A mail's source has `=3D` before it. */
const headOf = (kind: string): RegExp => new RegExp(`(?<![a-z\\d](?<!3D))${kind}(\\d{1,4})-(\\d{1,9})-`, 'i');

/** A mail filter wraps a link in one of its own, percent-encoded, and a second filter does so again. */
function unescaped(text: string): string {
  return text.replace(/%(?:25){0,9}([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}

/** The checksum is letters and digits only, since chat apps cut punctuation off the end of a link. */
function checkOf(data: string): string {
  return hash(data).toString(36).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

/** @throws RangeError for a value that the format cannot hold. */
export function writeCode<T>({ kind, versions }: CodeFormat<T>, value: T): string {
  const { version, bytes } = packOldest(versions, value);
  const data = toBase64(deflateSync(bytes, { level: 6 }));
  return `${kind}${version}-${data.length}-${data}${checkOf(data)}`;
}

/** Whether a text holds such a code or a link with one, whole or not. */
export function holdsCode(kind: CodeKind, text: string): boolean {
  const plain = unescaped(text).trim();
  return headOf(kind).test(plain) || new RegExp(`#${kind}=|^${kind}\\d+-\\d*$`, 'i').test(plain);
}

function split(
  kind: CodeKind,
  text: string,
): { head: string; version: number; length: number; body: string } | undefined {
  const plain = unescaped(text);
  const found = headOf(kind).exec(plain);
  if (!found) return undefined;
  const [head, length] = [found[0], Number(found[2])];
  const body = plain.slice(found.index + head.length).replace(/[^\w-]/g, '');
  return { head, version: Number(found[1]), length, body: body.slice(0, length + CHECK_LENGTH) };
}

/** The code alone, without the link or message around it. */
export function findCode(kind: CodeKind, text: string): string {
  const { head = '', body = '' } = split(kind, text) ?? {};
  return head + body;
}

/** From a code's data to its bytes. Undefined if there are too many. Throws for damaged data. */
export type Inflate = (data: string) => Uint8Array | undefined;

export const inflateData: Inflate = (data) => inflateUpTo(fromBase64(data), MAX_CODE_BYTES);

/** Finds the code in a link or a message, also where a mail has wrapped and quoted it. */
export function readCode<T>(
  { kind, versions }: CodeFormat<T>,
  text: string,
  inflate = inflateData,
): { value: T } | { fault: CodeFault } {
  if (text.length > MAX_CODE_BYTES) return { fault: 'code-too-large' };
  const parts = split(kind, text);
  if (!parts) return { fault: holdsCode(kind, text) ? 'code-cut-off' : 'not-a-code' };
  const { version, length, body } = parts;
  const codec = versions[version];
  if (!codec && version > 0) return { fault: 'code-newer' };
  if (body.length < length + CHECK_LENGTH) return { fault: 'code-cut-off' };
  const data = body.slice(0, length);
  if (!codec || !body.startsWith(checkOf(data), length)) return { fault: 'code-damaged' };
  try {
    const bytes = inflate(data);
    return bytes ? { value: unpack(codec, bytes) } : { fault: 'code-too-large' };
  } catch {
    return { fault: 'code-damaged' };
  }
}
