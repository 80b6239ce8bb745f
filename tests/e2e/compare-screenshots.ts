// npm run screenshots:compare -- DIR_A DIR_B
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';

const DIFFS = 'test-results/screenshot-diffs';
const [folderA, folderB] = process.argv.slice(2);

const picturesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.png'));

/** Says how a picture differs, if it does, and saves an image with the differing pixels in red. */
function compare(picture: string): string | undefined {
  const lacking = [folderA, folderB].find((folder) => !existsSync(join(folder, picture)));
  if (lacking) return `missing from ${lacking}`;
  const [a, b] = [folderA, folderB].map((folder) => PNG.sync.read(readFileSync(join(folder, picture))));
  const { width, height } = a;
  if (width !== b.width || height !== b.height) return `${width}x${height} against ${b.width}x${b.height}`;
  const diff = new PNG({ width, height });
  // Two runs of one build give the same pixels, so even the faintest change counts.
  const count = pixelmatch(a.data, b.data, diff.data, width, height, { threshold: 0, includeAA: true });
  if (count === 0) return undefined;
  const diffFile = join(DIFFS, picture);
  mkdirSync(dirname(diffFile), { recursive: true });
  writeFileSync(diffFile, PNG.sync.write(diff));
  return `${((100 * count) / (width * height)).toFixed(3)}% (${count} pixels), see ${diffFile}`;
}

if (![folderA, folderB].every((folder) => folder && existsSync(folder) && picturesIn(folder).length > 0)) {
  console.error('Name two folders of pictures: npm run screenshots:compare -- DIR_A DIR_B');
  process.exit(2);
}

rmSync(DIFFS, { recursive: true, force: true });
const pictures = [...new Set([folderA, folderB].flatMap(picturesIn))].sort();
let differing = 0;
for (const picture of pictures) {
  const difference = compare(picture);
  if (!difference) continue;
  differing++;
  console.log(`${picture}: ${difference}`);
}
console.log(`${differing} of ${pictures.length} pictures differ.`);
if (differing > 0) process.exitCode = 1;
