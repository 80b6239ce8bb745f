import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

export type Files = Readonly<Record<string, Uint8Array>>;

/** Every file under a folder, by its path in it. */
export function filesIn(folder: string): Files {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => statSync(join(folder, file)).isFile())
      .sort()
      .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(folder, file))]),
  );
}
