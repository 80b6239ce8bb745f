import { deflateSync } from 'fflate';
import { fromBase64, inflateUpTo, toBase64 } from './bytes';
import { hash } from './hash';
import { type Packing, pack, unpack } from './packing';

export type CodeKind = 'maze' | 'replay';
export type CodeFault = 'not-a-code' | 'code-cut-off' | 'code-damaged' | 'code-too-large' | 'code-newer';

const VERSION = 1;
/** For a code's text, and also for what it unpacks to. */
export const MAX_CODE_BYTES = 1024 * 1024;
const CHECK_LENGTH = 6;

/** Kind and version, the length of the data, the data, and a check: `maze1-23-…`. */
const headOf = (kind: string): RegExp => new RegExp(`(?<![a-z\\d])${kind}(\\d{1,4})-(\\d{1,9})-`, 'i');

/** In letters and digits, since chats cut other marks off the end of a link. */
function checkOf(data: string): string {
  return hash(data).toString(36).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

export function writeCode<T>(kind: CodeKind, packing: Packing<T>, value: T): string {
  const data = toBase64(deflateSync(pack(packing, value), { level: 9 }));
  return `${kind}${VERSION}-${data.length}-${data}${checkOf(data)}`;
}

/** Whether a text holds such a code or a link with one, whole or not. */
export function holdsCode(kind: CodeKind, text: string): boolean {
  return headOf(kind).test(text) || new RegExp(`#${kind}=|^${kind}\\d+-\\d*$`, 'i').test(text.trim());
}

/** Finds the code in a link or a message, also where a mail has wrapped and quoted it. */
export function readCode<T>(kind: CodeKind, packing: Packing<T>, text: string): { value: T } | { fault: CodeFault } {
  if (text.length > MAX_CODE_BYTES) return { fault: 'code-too-large' };
  const head = headOf(kind).exec(text);
  if (!head) return { fault: holdsCode(kind, text) ? 'code-cut-off' : 'not-a-code' };
  if (Number(head[1]) > VERSION) return { fault: 'code-newer' };
  const length = Number(head[2]);
  const body = text.slice(head.index + head[0].length).replace(/%[\da-f]{2}|[^\w-]/gi, '');
  if (body.length < length + CHECK_LENGTH) return { fault: 'code-cut-off' };
  const data = body.slice(0, length);
  if (Number(head[1]) < VERSION || !body.startsWith(checkOf(data), length)) return { fault: 'code-damaged' };
  try {
    const bytes = inflateUpTo(fromBase64(data), MAX_CODE_BYTES);
    return bytes ? { value: unpack(packing, bytes) } : { fault: 'code-too-large' };
  } catch {
    return { fault: 'code-damaged' };
  }
}
