import { Random } from '../../../../src/domain/core/random';

const COMMANDS = [
  ...['r2d2', 'c3po', 'nexus6'].flatMap((robot) =>
    ['power', 'think', 'speak'].map((action) => ({ type: 'instruct', robot, action })),
  ),
  { type: 'load', belt: [3, 1, 2] },
  { type: 'shuffle' },
  { type: 'toggle-magic-value' },
];

export default {
  setup: (seed) => ({ seed }),
  *commands(_round, _setup, seed) {
    const random = new Random(seed, 'driver');
    for (let pass = 0; pass < 3; pass++) yield* random.shuffled(COMMANDS);
  },
};
