import { expect, it } from 'vitest';
import { contrastIn } from '../../../src/app/robot-lab/contrast';

const plain = { belt: [1, 2], on: ['r2d2'], want: {} };
const [magic, asleep] = [
  { ...plain, belt: [42, 2] },
  { ...plain, on: [] },
];

it.each([
  ['catch:magic', [plain, magic], 'magic'],
  ['if:plain', [plain, magic], 'magic'],
  ['catch:off', [plain, asleep], 'off'],
  ['catch:magic', [magic, magic], undefined],
  ['flip', [plain, magic, asleep], undefined],
])('names what differs between deliveries only if %s can tell them apart', (card, tests, kind) => {
  const contrast = contrastIn({ cards: [card], fixed: [], tests });
  expect([contrast?.kind, contrast && tests.map(contrast.has)]).toEqual([kind, kind && [false, true]]);
});
