import { type Exchange, isKnockout } from '../../domain/dice-duel/duel';
import type { Opponent } from '../../domain/dice-duel/opponents';
import banter from '../../locales/en/play/duel-banter';
import { phrasebook } from '../../ui/phrasebook';

type Occasion = 'hello' | 'hits' | 'hurts' | 'presses' | 'fumbles' | 'gloats' | 'wins' | 'loses';

export const useBanter = phrasebook(banter, 'duel-banter');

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
export function remarkOn(
  exchange: Exchange | undefined,
  { id }: Opponent,
): `${Opponent['id']} ${Occasion}` | undefined {
  const occasion = occasionOf(exchange);
  return occasion && `${id} ${occasion}`;
}
