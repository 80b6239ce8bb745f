import type { Die, Exchange } from '../../domain/dice-duel/duel';
import { DiceSymbol } from '../../domain/dice-duel/symbol-dice';

export const TUMBLE_MS = 420;
export const FLIGHT_MS = 240;
/** However many swords there are, the last leaves no later than this after the first. */
const VOLLEY_MS = 260;
const SWORD_GAP_MS = 90;
const BREATH_MS = 110;
const FUMBLE_MS = 700;
const AFTERMATH_MS = 220;

/** One sword's way from its die, to a shield or past them all. */
export interface Flight {
  /** Places in the attack and in the defence. */
  readonly sword: number;
  readonly shield?: number;
  /** For a sword that gets through: how many got through before it. */
  readonly wound?: number;
  readonly startMs: number;
  readonly endMs: number;
}

/** When each thing happens while an exchange is shown. Pictures, sounds and health bars all keep to it. */
export interface Choreography {
  readonly exchange: Exchange;
  readonly landMs: number;
  readonly flights: readonly Flight[];
  readonly endMs: number;
}

function placesOf(symbol: DiceSymbol, dice: readonly Die[]): number[] {
  return dice.flatMap((die, index) => (die.symbol === symbol ? index : []));
}

export function choreograph(exchange: Exchange): Choreography {
  const { kind, attack, defence } = exchange;
  const landMs = attack.some((die) => die.isRolled) ? TUMBLE_MS : 0;
  if (kind !== 'struck') return { exchange, landMs, flights: [], endMs: landMs + (kind === 'fumbled' ? FUMBLE_MS : 0) };

  const swords = placesOf(DiceSymbol.SWORD, attack);
  const shields = placesOf(DiceSymbol.SHIELD, defence);
  const gap = Math.min(SWORD_GAP_MS, VOLLEY_MS / Math.max(1, swords.length - 1));
  const flights = swords.map((sword, index): Flight => {
    const startMs = landMs + BREATH_MS + index * gap;
    const target = index < shields.length ? { shield: shields[index] } : { wound: index - shields.length };
    return { sword, ...target, startMs, endMs: startMs + FLIGHT_MS };
  });
  return { exchange, landMs, flights, endMs: (flights.at(-1)?.endMs ?? landMs + BREATH_MS) + AFTERMATH_MS };
}
