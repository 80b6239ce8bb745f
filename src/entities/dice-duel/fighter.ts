import { isKnockout, type Seat } from '../../domain/dice-duel/duel';
import { centreOf, hump, progress } from '../../engine/motion';
import type { Area } from '../../engine/screen-area';
import type { Stamps } from '../../engine/stamps';
import type { Choreography } from './choreography';

/** The frames of a fighter's strip. */
const MOODS = ['calm', 'fierce', 'hurt', 'glad', 'down'] as const;
type Mood = (typeof MOODS)[number];

const LUNGE_MS = 320;
const REEL_MS = 360;
/** After this long, a fighter has got over the last exchange. */
const RECOVERY_MS = 900;

function moodOf(seat: Seat, { exchange, flights, landMs, endMs }: Choreography, timeMs: number): Mood {
  const isAttacker = seat === exchange.attacker;
  const hasLanded = timeMs >= (flights.at(-1)?.endMs ?? landMs);
  if (isKnockout(exchange) && hasLanded) return isAttacker ? 'glad' : 'down';
  if (exchange.kind === 'waiting' || exchange.kind === 'rolled')
    return isAttacker && exchange.kind === 'rolled' ? 'fierce' : 'calm';
  if (timeMs > endMs + RECOVERY_MS) return 'calm';
  if (exchange.kind === 'fumbled' && hasLanded) return isAttacker ? 'hurt' : 'glad';
  if (isAttacker) return 'fierce';
  if (flights.some((flight) => flight.wound !== undefined && timeMs >= flight.endMs)) return 'hurt';
  return hasLanded ? 'glad' : 'calm';
}

export interface FighterMoment {
  readonly show: Choreography;
  readonly timeMs: number;
  /** Runs on between exchanges, for breathing. Constant where motion is unwanted. */
  readonly idleMs: number;
  readonly isMotionReduced: boolean;
  /** The seat in the spotlight. */
  readonly turn: Seat;
}

export function drawFighter(
  stamps: Stamps,
  picture: string,
  seat: Seat,
  area: Area,
  { show, timeMs, idleMs, isMotionReduced, turn }: FighterMoment,
): void {
  const size = Math.min(area.width * 1.12, area.height);
  const facing = seat === 0 ? 1 : -1;
  const mood = moodOf(seat, show, timeMs);
  const isAttacker = seat === show.exchange.attacker;
  const firstWound = show.flights.find((flight) => flight.wound !== undefined);
  const lunge = isAttacker && show.flights[0] ? hump(progress(timeMs, show.flights[0].startMs - 80, LUNGE_MS)) : 0;
  const recoil = !isAttacker && firstWound ? hump(progress(timeMs, firstWound.endMs, REEL_MS)) : 0;
  const sway = isMotionReduced ? 0 : facing * (lunge - recoil);
  const breath = mood === 'down' ? 0 : 0.018 * Math.sin(idleMs / 330 + seat * 2);
  const hop = mood === 'glad' ? Math.abs(Math.sin(idleMs / 150)) * size * 0.05 : 0;

  const { x, y } = centreOf(area);
  stamps.picture('dice-duel/spotlight', size * 1.25, {
    x,
    y: y + size * 0.42,
    scaleY: 0.2,
    alpha: seat === turn ? 1 : 0.35,
  });
  stamps.picture(`dice-duel/${picture}`, size, {
    x: x + sway * size * 0.12,
    y: y - hop - (breath * size) / 2 + (mood === 'down' ? size * 0.05 : 0),
    frame: MOODS.indexOf(mood),
    scaleX: facing * (1 - breath),
    scaleY: 1 + breath,
    degrees: mood === 'down' ? -facing * 14 : sway * 9,
  });
}
