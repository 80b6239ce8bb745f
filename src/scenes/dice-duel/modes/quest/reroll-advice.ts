// Which dice Reroll takes while the player has picked none.
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import { canReroll, facesOf } from '../../../../domain/dice-duel/quest/dice';
import { suggestedRerolls } from '../../../../domain/dice-duel/quest/hints';
import { previewStrike, type StrikePreview } from '../../../../domain/dice-duel/quest/preview';
import type { FightState } from '../../../../domain/dice-duel/quest/state';
import { keptShields, wouldFall } from './strike-summary';

/** A charm can give a blank or a spare shield a use, so each is tried by leaving it out. */
function uselessDice(state: FightState, whole: StrikePreview): number[] {
  const { fight } = state;
  const useless: number[] = [];
  for (const die of suggestedRerolls(state)) {
    const without = previewStrike({ ...state, fight: { ...fight, stolen: [...fight.stolen, ...useless, die] } });
    const isMissed =
      without.points.foe > whole.points.foe ||
      without.points.hero < whole.points.hero ||
      keptShields(without.effects) < keptShields(whole.effects);
    if (!isMissed) useless.push(die);
  }
  return useless;
}

/** The useless ones. Where Strike would be fatal there is nothing to lose, so it is all that do not protect, or else all. */
export function adviseRerolls(state: FightState): number[] {
  const preview = previewStrike(state);
  if (!wouldFall(preview.effects)) return uselessDice(state, preview);
  const [{ faces }, shown] = [contentOf(state), facesOf(state.fight)];
  const free = [...shown.keys()].filter((die) => canReroll(state, die).ok);
  const unprotecting = free.filter((die) => {
    const { shields, hearts } = faces[shown[die] ?? 'blank'].gives;
    return !shields && !hearts;
  });
  return unprotecting.length > 0 ? unprotecting : free;
}
