// npm run size
import { gzipSync } from 'node:zlib';
import { filesIn } from './files-in.ts';

const LIMIT_KB = 400;

const sizes = Object.entries(filesIn('dist/web')).map(
  ([file, bytes]) => [file, gzipSync(bytes).length / 1000] as const,
);
const total = sizes.reduce((sum, [, kB]) => sum + kB, 0);
for (const [file, kB] of sizes) console.log(`${kB.toFixed(1).padStart(7)} kB  ${file}`);
console.log(`${total.toFixed(1).padStart(7)} kB  gzipped in all, of at most ${LIMIT_KB}`);
if (total > LIMIT_KB) process.exitCode = 1;
