// Suggestions for the screens. No outcome depends on them.
import { contentOf } from './content/editions';
import { canReroll, facesOf } from './dice';
import { faceIn, suggestedPlace } from './placing';
import { previewStrike } from './preview';
import type { FightState, QuestCommand, QuestState } from './state';

/** Blanks, and shields that block nothing. None where Strike already wins the fight. It does not weigh the risk. */
export function suggestedRerolls(state: FightState): number[] {
  const { faces } = contentOf(state);
  const { totals, points } = previewStrike(state);
  let spare = totals.hero.shields - totals.foe.swords;
  return facesOf(state.fight).flatMap((face, die) => {
    if (!points.foe || !canReroll(state, die).ok) return [];
    const { shields = 0, ...others } = faces[face].gives;
    const isSpare = shields > 0 && shields <= spare && !faces[face].cracks && Object.keys(others).length === 0;
    if (isSpare) spare -= shields;
    return isSpare || face === 'blank' ? [die] : [];
  });
}

/** What Confirm alone does: Strike, or this option with any face at its suggested place. The first is always legal. */
export function defaultCommand(state: QuestState, option = 0): QuestCommand {
  if (state.phase === 'fight') return { type: 'strike' };
  const offer = 'offers' in state ? state.offers[option] : undefined;
  const face = offer && faceIn(offer);
  return face ? { type: 'choose', option, place: suggestedPlace(state, face) } : { type: 'choose', option };
}
