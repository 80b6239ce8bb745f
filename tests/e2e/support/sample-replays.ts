import { readFileSync } from 'node:fs';

export const REPLAYS = Object.fromEntries(
  JSON.parse(readFileSync('tests/fixtures/replays-v1.json', 'utf8')).map(({ name, code }) => [name, code]),
);
