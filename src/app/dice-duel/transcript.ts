import type { Move } from '../../domain/dice-duel/game';
import type english from '../../locales/en/play/duel-transcript';
import type { Say } from '../../locales/phrases';

/** A Classic game in words, one paragraph for each move. The console and the scene's log both show this. */
export function transcript(moves: readonly Move[], say: Say<typeof english>): string[] {
  return moves.map(({ round, attacker, defender, swords, shields, damage, pointsLeft }, index) =>
    [
      ...(round === moves[index - 1]?.round ? [] : [say('round', { number: round })]),
      say('swords', { name: attacker, count: swords }),
      say('shields', { name: defender, count: shields }),
      say(pointsLeft === 0 ? 'knockout' : 'damage', { name: defender, damage, count: pointsLeft }),
    ].join('\n'),
  );
}
