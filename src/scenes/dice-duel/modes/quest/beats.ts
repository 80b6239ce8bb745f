// How long each event is shown, and how it sounds.

import type { QuestEvent } from '../../../../domain/dice-duel/quest/events';
import { isPlainTally } from './table';

export interface Beat {
  readonly ms: number;
  /** When its points change. */
  readonly landMs?: number;
  /** Played at its start, and when it lands. Names are under `dice-duel/`. */
  readonly sound?: string;
  readonly landSound?: string;
}

/** The same as `fly` in arena.css. */
const FLIGHT_MS = 300;

const BEATS: Readonly<Record<QuestEvent['type'], Beat>> = {
  'fight-began': { ms: 900, sound: 'quest/road' },
  'turn-began': { ms: 650, sound: 'roll' },
  rerolled: { ms: 480, sound: 'roll' },
  struck: { ms: 0 },
  fumbled: { ms: 1100, sound: 'quest/fumble' },
  forgiven: { ms: 1300, sound: 'quest/charm' },
  tallied: { ms: 480, sound: 'quest/charm' },
  copied: { ms: 0 },
  hurt: { ms: 700, sound: 'quest/thorns' },
  healed: { ms: 550, sound: 'quest/heal' },
  revived: { ms: 1300, sound: 'quest/unlock' },
  poisoned: { ms: 500, sound: 'quest/poison' },
  kept: { ms: 500, sound: 'quest/charm' },
  'sword-gained': { ms: 1000, sound: 'quest/wind-up' },
  'dice-gained': { ms: 1000, sound: 'quest/wind-up' },
  stolen: { ms: 550, sound: 'quest/steal' },
  webbed: { ms: 400, sound: 'quest/steal' },
  'face-cracked': { ms: 900, sound: 'quest/crack' },
  'fight-won': { ms: 1000, sound: 'quest/foe-down' },
  gained: { ms: 650, sound: 'quest/reward' },
  paid: { ms: 650, sound: 'quest/crack' },
  wagered: { ms: 1100, sound: 'roll' },
  'road-taken': { ms: 300 },
  'run-ended': { ms: 300 },
};

export function beatOf(event: QuestEvent): Beat {
  const usual = BEATS[event.type];
  if (event.type === 'tallied' && isPlainTally(event))
    return event.who === 'foe' ? { ms: 0 } : { ms: 90, sound: 'quest/pick' };
  if (event.type === 'tallied' && (event.cause.type === 'rage' || event.cause.type === 'kept')) return { ms: 0 };
  if (event.type === 'tallied' && event.cause.type === 'die' && event.who === 'foe')
    return { ms: 400, sound: 'quest/frost' };
  if (event.type === 'tallied' && event.target !== undefined) return { ...usual, ms: 260 };
  if (event.type === 'hurt' && event.cause.type === 'swords')
    return { ms: 850, landMs: FLIGHT_MS, sound: 'throw', landSound: event.amount > 0 ? 'hit' : 'clash' };
  if (event.type === 'hurt' && event.cause.type === 'poison') return { ...usual, sound: 'quest/poison' };
  if (event.type === 'fight-began' && event.rank === 'boss') return { ms: 1700, sound: 'quest/boss' };
  if (event.type === 'gained' && event.item.type === 'points') return BEATS.healed;
  if (event.type === 'gained' && event.item.type === 'face') return { ...usual, sound: 'quest/place' };
  if (event.type === 'road-taken' && event.road.kind === 'camp') return { ...usual, sound: 'quest/camp' };
  return event.type === 'run-ended' ? { ...usual, sound: event.outcome } : usual;
}
