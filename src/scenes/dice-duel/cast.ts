import type { Difficulty } from '../../domain/core/difficulty';
import type { Pair } from '../../domain/dice-duel/duel';
import { nameThePlayers } from '../../domain/dice-duel/names';

export const MODES = ['classic', 'press'] as const;

/** The computer's three faces. */
const RIVALS: Readonly<Record<Difficulty, { readonly name: string; readonly picture: string }>> = {
  easy: { name: 'Blaze', picture: 'boar' },
  normal: { name: 'Bruno', picture: 'bear' },
  hard: { name: 'Sage', picture: 'owl' },
};

/** `rival` is undefined where two people play. */
export function picturesOf(rival: Difficulty | undefined): Pair<string> {
  return ['fox', rival ? RIVALS[rival].picture : 'cat'];
}

export function namesOf(typed: Pair<string>, rival: Difficulty | undefined): Pair<string> {
  return nameThePlayers(typed[0], rival ? RIVALS[rival].name : typed[1]);
}
