const SAMPLE_BYTES = 512;

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or undefined for a binary file. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = decode(bytes);
  return text.includes('\0') ? undefined : text;
}

function decode(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Without a byte-order mark, UTF-16 shows in the zero byte beside every plain character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mostlyZero = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

/** Undoes what chat and mail programs do to pasted text: code fences, curly quotes and no-break spaces. */
export function unwrapPasted(text: string): string {
  const bare = text
    .replace(/^\uFEFF+/, '')
    .trim()
    // The lookbehind avoids quadratic backtracking on a long run of these characters.
    .replace(/^`+(?:[a-z]+\s)?|(?<!`)`+$/g, '')
    .trim();
  return bare.includes('"')
    ? bare.replace(/^\s+|(?<=[,:])\u00A0/gm, '')
    : bare.replace(/[“”„]/g, '"').replaceAll('\u00A0', ' ');
}

/** A name on one line, without the control characters that could steer a terminal or reverse the text around it. */
export function cleanName(name: string): string {
  const clean = name
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\p{Bidi_Control}/gu, '')
    .trim()
    .normalize();
  return /^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(clean) ? '' : clean;
}
