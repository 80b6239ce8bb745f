import { pressTally, tallyOf } from '../../../../app/dice-duel/tally';
import type { Saves } from '../../../../app/saves/saves';
import { DIFFICULTIES, type Difficulty } from '../../../../domain/core/difficulty';
import { OPPONENTS } from '../../../../domain/dice-duel/opponents';
import { useCommonWords } from '../../../../ui/words';
import type { Goal } from '../../../badges/goal';

/** The first opponent who is still unbeaten, from this one upwards. */
export function pressGoal(saves: Saves, played: Difficulty): Goal | undefined {
  const next = DIFFICULTIES.slice(DIFFICULTIES.indexOf(played)).find(
    (each) => tallyOf(saves, pressTally(each))[0] === 0,
  );
  if (!next) return undefined;
  const { name, picture } = OPPONENTS[next];
  return {
    picture: `dice-duel/${picture}`,
    text: (t) => t('opponent', { name, difficulty: useCommonWords.now()(next) }),
  };
}
