import { LATEST_EDITION } from '../../../../src/domain/dice-duel/quest/content/editions';
import { defaultCommand, suggestedRerolls } from '../../../../src/domain/dice-duel/quest/hints';
import { isLegal } from '../../../../src/domain/dice-duel/quest/quest';
import { scoreOf } from '../../../../src/domain/dice-duel/quest/results';

const HEROES = ['fox', 'boar', 'bear', 'owl'];

export default {
  setup: (seed, difficulty) => ({
    edition: LATEST_EDITION,
    seed,
    difficulty,
    hero: HEROES[(seed - 1) % HEROES.length],
    isFirstRun: seed === 1,
  }),
  *commands(round) {
    for (;;) {
      const { state } = round;
      const wish =
        state.phase === 'fight'
          ? { type: 'reroll', dice: suggestedRerolls(state) }
          : defaultCommand(state, round.given.length % 2);
      yield isLegal(state, wish) ? wish : defaultCommand(state);
    }
  },
  resultOf: ({ state }) => ({ score: scoreOf(state) }),
};
