import type { Move } from '../../domain/dice-duel/game';
import type { Language } from '../language';

function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** The German is fixed to the letter. */
const WORDING: Readonly<Record<Language, { round: string; lines(move: Move): string[] }>> = {
  de: {
    round: 'Runde',
    lines: ({ attacker, defender, swords, shields, damage, pointsLeft }) => [
      `${attacker} würfelt ${counted(swords, 'Schwert', 'Schwerter')}`,
      `${defender} würfelt ${counted(shields, 'Schild', 'Schilde')}`,
      `${defender} erleidet ${damage} Schaden und besitzt ${pointsLeft === 0 ? 'keine Punkte mehr' : `noch ${counted(pointsLeft, 'Punkt', 'Punkte')}`}`,
    ],
  },
  en: {
    round: 'Round',
    lines: ({ attacker, defender, swords, shields, damage, pointsLeft }) => [
      `${attacker} rolls ${counted(swords, 'sword', 'swords')}`,
      `${defender} rolls ${counted(shields, 'shield', 'shields')}`,
      `${defender} takes ${damage} damage and has ${pointsLeft === 0 ? 'no points' : counted(pointsLeft, 'point', 'points')} left`,
    ],
  },
};

/** A Classic game in words, one paragraph for each move. The console and the scene's log both show this. */
export function transcript(moves: readonly Move[], language: Language): string[] {
  const { round, lines } = WORDING[language];
  return moves.map((move, index) => {
    const heading = move.round === moves[index - 1]?.round ? [] : [`${round} ${move.round}`];
    return [...heading, ...lines(move)].join('\n');
  });
}
