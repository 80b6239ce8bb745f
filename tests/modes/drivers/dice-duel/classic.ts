import { Random } from '../../../../src/domain/core/random';
import { scoreOf } from '../../../../src/domain/dice-duel/duel';
import { OPPONENTS } from '../../../../src/domain/dice-duel/opponents';

export default {
  setup: (seed, difficulty) => ({
    seed,
    opponent: seed % 2 === 0 ? undefined : OPPONENTS[difficulty],
    names: ['Ada', 'Bob'],
    dice: 4 + seed,
  }),
  *commands(round, _setup, seed) {
    const random = new Random(seed, 'driver');
    while (true) yield random.pick(round.commands);
  },
  // Between two people, somebody has always won.
  resultOf: (round, { opponent }) => ({ outcome: opponent ? round.status : 'won', score: scoreOf(round.exchanges) }),
};
