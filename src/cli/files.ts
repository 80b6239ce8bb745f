import { closeSync, createWriteStream, fstatSync, openSync, readSync } from 'node:fs';
import { Refusal } from './command';

const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  ENOTDIR: 'A part of this path is a file, not a folder.',
  EEXIST: 'This is a file, not a folder.',
  EACCES: 'You have no permission for this.',
  ENOSPC: 'The disk is full.',
};

export function fileRefusal(path: string, error: unknown): Refusal {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new Refusal(`${path}: ${CAUSES[code] ?? message}`, 1);
}

/** At most one byte more than `limit`: enough to tell that a file is too large, without loading it. */
export function readFileUpTo(path: string, limit: number): Uint8Array {
  try {
    const file = path === '-' ? STANDARD_INPUT : openSync(path, 'r');
    const bytes = new Uint8Array(limit + 1);
    let length = 0;
    for (let read = 1; read > 0 && length <= limit; length += read) read = readSync(file, bytes.subarray(length));
    closeSync(file);
    return bytes.subarray(0, length);
  } catch (error) {
    throw fileRefusal(path, error);
  }
}

/** Writes a text and a line break to standard output. A reader that stops early, such as `head`, is no fault. */
export function print(text: string): Promise<void> {
  // Into a file, `process.stdout` does not notice when only a part has fitted.
  const stream = fstatSync(STANDARD_OUTPUT).isFile()
    ? createWriteStream('', { fd: STANDARD_OUTPUT, autoClose: false })
    : process.stdout;
  return new Promise((resolve, reject) => {
    const settle = (error?: NodeJS.ErrnoException | null): void =>
      !error || error.code === 'EPIPE' ? resolve() : reject(fileRefusal('standard output', error));
    (stream as NodeJS.WritableStream).on('error', settle).write(`${text.replace(/\n$/, '')}\n`, settle);
  });
}
