// Valid things for a host to send, which the fuzzers and the monkey spoil.

import { readFileSync } from 'node:fs';
import { writePuzzleCode } from '../../src/domain/robot-lab/puzzle-code';

const { mazes } = JSON.parse(readFileSync('tests/fixtures/formats-v2.json', 'utf8'));
const SORTING = ['power:r2d2', 'think:r2d2'];

export const PACK = {
  trioPack: 1,
  title: 'Winter',
  mazes: mazes.map(({ name, code }) => ({ id: name, code })),
  puzzles: [
    {
      id: 'sort',
      code: writePuzzleCode({
        cards: [...SORTING, 'flip'],
        fixed: [],
        tests: [{ belt: [3, 1, 2], want: { belt: [1, 2, 3] } }],
        solution: SORTING,
      }),
    },
  ],
};

export const CONFIGURATION = {
  player: { name: 'Ada' },
  shareUrl: 'https://example.com/play',
  breaks: true,
  hide: ['share', 'rush'],
  brand: {
    title: 'Our arcade',
    logo: 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>',
    colors: { gold: '#ffcc00' },
  },
  pack: PACK,
};

export const LEADERBOARD = {
  title: 'This week',
  rows: [
    { name: 'Bo', score: 900 },
    { name: 'Ada', score: 50, isYou: true, rank: 17 },
  ],
};
