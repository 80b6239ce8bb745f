// The hero's dice on the table: cracks, locks and the chance of a fumble.
import type { Charm, CharmId } from './content/charms';
import { contentOf } from './content/editions';
import type { FaceId } from './content/faces';
import { isLesson } from './content/lesson';
import { type Fight, type FightState, type Progress, SIDES } from './state';

/** What each of the hero's dice shows, a stolen one included. */
export function facesOf({ dice, sides }: Fight): FaceId[] {
  return dice.map((die, index) => die[sides[index] ?? 0] ?? 'blank');
}

export function charmsWith(state: Progress, perk: Charm['perk']): { charm: CharmId; amount: number }[] {
  const { charms } = contentOf(state);
  return state.hero.charms
    .filter((charm) => charms[charm].perk === perk)
    .map((charm) => ({ charm, amount: charms[charm].amount }));
}

/** What a face adds to the cracks in this fight: 1, 0 or -1. */
export function cracksOn(state: FightState, face: FaceId): number {
  const { faces, foes } = contentOf(state);
  return face === 'blank' && foes[state.fight.foe].trick === 'haunts-blanks' ? 1 : faces[face].cracks;
}

function cracksBesides(state: FightState, dice: readonly number[]): number {
  return facesOf(state.fight).reduce(
    (sum, face, die) => (dice.includes(die) || state.fight.stolen.includes(die) ? sum : sum + cracksOn(state, face)),
    0,
  );
}

/** The cracks that count towards a fumble now. */
export function crackCount(state: FightState): number {
  return Math.max(0, cracksBesides(state, []));
}

/** The cracks that make a fumble. */
export function crackLimit(state: Progress): number {
  return charmsWith(state, 'more-cracks').reduce((sum, { amount }) => sum + amount, contentOf(state).fumbleAt);
}

/** The charm that would forgive a fumble now, if any. */
export function forgiverOf(state: FightState): CharmId | undefined {
  return charmsWith(state, 'forgives').find(({ amount }) => amount > state.fight.forgiven)?.charm;
}

/** The first three lock one die, and the others all of them. */
export type Lock = 'stolen' | 'crack' | 'web' | 'too-many-cracks' | 'stuck';

export function canReroll(state: FightState, die: number): { ok: true } | { ok: false; reason: Lock } {
  const { fight } = state;
  const { trick, limit } = contentOf(state).foes[fight.foe];
  const locked = (reason: Lock) => ({ ok: false, reason }) as const;
  if (fight.stolen.includes(die)) return locked('stolen');
  if (cracksOn(state, facesOf(fight)[die] ?? 'crack') > 0) return locked('crack');
  if (fight.webbed.includes(die)) return locked('web');
  if (crackCount(state) >= crackLimit(state)) return locked('too-many-cracks');
  return trick === 'sticks' && fight.rerolls >= limit ? locked('stuck') : { ok: true };
}

export function isScriptedReroll(state: FightState): boolean {
  return isLesson(state) && state.fight.turn === 1 && state.fight.rerolls === 0;
}

/** The exact chance, from 0 to 1, that rerolling these dice reaches the crack limit. See also `forgiverOf`. */
export function fumbleChance(state: FightState, picked: readonly number[]): number {
  if (picked.length === 0 || isScriptedReroll(state)) return 0;
  // In how many ways each count of cracks can come about.
  let ways = new Map([[cracksBesides(state, picked), 1]]);
  for (const die of picked) {
    const next = new Map<number, number>();
    for (const face of state.fight.dice[die] ?? []) {
      const more = cracksOn(state, face);
      for (const [cracks, count] of ways) next.set(cracks + more, (next.get(cracks + more) ?? 0) + count);
    }
    ways = next;
  }
  const limit = crackLimit(state);
  return [...ways].reduce((sum, [cracks, count]) => (cracks >= limit ? sum + count : sum), 0) / SIDES ** picked.length;
}
