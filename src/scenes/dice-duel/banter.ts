import type { Difficulty } from '../../domain/core/difficulty';
import { type Exchange, isKnockout } from '../../domain/dice-duel/duel';
import { phrasebook } from '../../ui/phrasebook';

type Occasion = 'hello' | 'hits' | 'hurts' | 'presses' | 'fumbles' | 'gloats' | 'wins' | 'loses';

export const useBanter = phrasebook(
  {
    'easy hello': 'Careful is for cowards!',
    'easy hits': 'BOOM!',
    'easy hurts': 'That only tickled!',
    'easy presses': 'More! MORE!',
    'easy fumbles': 'Worth it!',
    'easy gloats': 'Ha! My kind of move!',
    'easy wins': 'Never slow down!',
    'easy loses': 'Who moved the floor?',
    'normal hello': 'A fair fight, then.',
    'normal hits': 'That one counted.',
    'normal hurts': 'Oof. Good arm.',
    'normal presses': 'One more should do.',
    'normal fumbles': 'Oh, bother.',
    'normal gloats': 'Happens to us all.',
    'normal wins': 'Time for supper.',
    'normal loses': 'Well fought!',
    'hard hello': 'I have done the sums.',
    'hard hits': 'As calculated.',
    'hard hurts': 'Most improbable.',
    'hard presses': 'The odds approve.',
    'hard fumbles': 'Still the right call.',
    'hard gloats': 'Did you check the odds?',
    'hard wins': 'Q.E.D.',
    'hard loses': 'An outlier!',
  },
  {
    'easy hello': 'Vorsicht ist für Feiglinge!',
    'easy hits': 'RUMMS!',
    'easy hurts': 'Das kitzelt nur!',
    'easy presses': 'Mehr! MEHR!',
    'easy fumbles': 'War es wert!',
    'easy gloats': 'Ha! Ganz mein Stil!',
    'easy wins': 'Niemals bremsen!',
    'easy loses': 'Wo ist der Boden hin?',
    'normal hello': 'Auf einen fairen Kampf.',
    'normal hits': 'Der hat gesessen.',
    'normal hurts': 'Uff. Guter Arm.',
    'normal presses': 'Einer geht noch.',
    'normal fumbles': 'Ach, Mist.',
    'normal gloats': 'Passiert jedem mal.',
    'normal wins': 'Zeit fürs Abendbrot.',
    'normal loses': 'Gut gekämpft!',
    'hard hello': 'Ich habe nachgerechnet.',
    'hard hits': 'Wie berechnet.',
    'hard hurts': 'Höchst unwahrscheinlich.',
    'hard presses': 'Die Quote stimmt.',
    'hard fumbles': 'Trotzdem richtig.',
    'hard gloats': 'Nicht nachgerechnet?',
    'hard wins': 'Q.e.d.',
    'hard loses': 'Ein Ausreißer!',
  },
);

const BIG_HIT = 2;

function occasionOf(exchange: Exchange | undefined): Occasion | undefined {
  if (!exchange) return 'hello';
  const isOwn = exchange.attacker === 1;
  if (isKnockout(exchange)) return isOwn ? 'wins' : 'loses';
  if (exchange.kind === 'fumbled') return isOwn ? 'fumbles' : 'gloats';
  if (exchange.damage >= BIG_HIT) return isOwn ? 'hits' : 'hurts';
  const isPress = exchange.kind === 'rolled' && exchange.attack.some((die) => !die.isRolled);
  return isOwn && isPress ? 'presses' : undefined;
}

/** What the computer has to say about the last exchange, if anything. */
export function remarkOn(exchange: Exchange | undefined, rival: Difficulty): `${Difficulty} ${Occasion}` | undefined {
  const occasion = occasionOf(exchange);
  return occasion && `${rival} ${occasion}`;
}
