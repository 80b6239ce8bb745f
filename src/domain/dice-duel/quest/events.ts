// What a step tells, in the order in which it happens.
import type { CharmId } from './content/charms';
import type { FaceId } from './content/faces';
import type { FoeId } from './content/foes';
import type { Both, Fight, Fighter, Item, Place, Progress, Rank, Road } from './state';

/** `arrows` and `thorns` ignore shields. Arrows fly with the swords, and thorns hurt after the foe's attack. */
export type Stat = 'swords' | 'arrows' | 'shields' | 'thorns' | 'poison' | 'hearts';
export type Totals = Record<Stat, number>;

export type Cause =
  | { readonly type: 'die' | 'foe-die'; readonly die: number }
  | { readonly type: 'charm'; readonly charm: CharmId }
  /** The foe's rule. */
  | { readonly type: 'foe'; readonly foe: FoeId }
  /** A total that takes effect. `swords` includes the arrows. */
  | { readonly type: 'swords' | 'thorns' | 'poison' | 'hearts' }
  /** The foe's sword for every fourth turn; shields from the last turn; the rest after a win; an offer; the lesson. */
  | { readonly type: 'rage' | 'kept' | 'rest' | 'offer' | 'lesson' };

/** `who` is always the one whose numbers change. */
export type Effect = { readonly who: Fighter; readonly amount: number; readonly cause: Cause } & (
  | {
      /** Adds to a total, or takes from it. `total` is the new one. */
      readonly type: 'tallied';
      readonly stat: Stat;
      readonly total: number;
      /** The die that is acted on, where it is not the cause: doubled, cheered by a banner, or (the foe's) frozen. */
      readonly target?: number;
    }
  /** `amount` is 0 where shields blocked it all, and may be more than the points that were left. */
  | { readonly type: 'hurt'; readonly blocked: number }
  /** `poisoned` adds to the poison that `who` suffers from. `kept` are shields for the next turn. */
  | { readonly type: 'healed' | 'revived' | 'poisoned' | 'kept' }
);

export type Happening =
  | Effect
  | { readonly type: 'fight-began'; readonly foe: FoeId; readonly rank: Rank }
  /** Both sides roll. `fight` is the table as the player will find it. */
  | { readonly type: 'turn-began'; readonly fight: Fight }
  /** From this turn on, the foe has `amount` more swords or dice. */
  | { readonly type: 'sword-gained' | 'dice-gained'; readonly amount: number; readonly cause: Cause }
  | { readonly type: 'stolen' | 'webbed'; readonly die: number; readonly cause: Cause }
  | { readonly type: 'face-cracked'; readonly place: Place; readonly cause: Cause }
  /** `fight` is the table afterwards. */
  | { readonly type: 'rerolled'; readonly dice: readonly number[]; readonly fight: Fight }
  /** The turn's effects follow either. */
  | { readonly type: 'struck' | 'fumbled' }
  /** In place of `fumbled`. The dice count, and only Strike is left. */
  | { readonly type: 'forgiven'; readonly cause: Cause }
  /** A mirror takes the face of the die `from`. */
  | { readonly type: 'copied'; readonly from: number; readonly face: FaceId; readonly cause: Cause }
  | { readonly type: 'fight-won'; readonly foe: FoeId; readonly rank: Rank }
  /** `places` are the sides that change. Points have the amount that was really gained. */
  | { readonly type: 'gained' | 'paid'; readonly item: Item; readonly places: readonly Place[]; readonly cause: Cause }
  | { readonly type: 'wagered'; readonly isWon: boolean }
  | { readonly type: 'road-taken'; readonly road: Road }
  | { readonly type: 'run-ended'; readonly outcome: 'won' | 'lost' };

/** `points` are both sides' after the event. Between fights the foe has 0. */
export type QuestEvent = Happening & { readonly points: Both<number> };

export function tell(log: QuestEvent[], state: Progress & { readonly fight?: Fight }, happening: Happening): void {
  log.push({ points: { hero: state.hero.points, foe: state.fight?.points ?? 0 }, ...happening });
}
