import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Refusal } from '../command';

/** dist/web/, as seen from the bundled command line in dist/lib/. */
export function siteFolder(): string {
  const folder = join(dirname(fileURLToPath(import.meta.url)), '../web');
  if (!existsSync(join(folder, 'index.html'))) throw new Refusal('The game is not built. Run `npm run build`.', 1);
  return folder;
}
