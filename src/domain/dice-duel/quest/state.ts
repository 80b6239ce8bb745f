// A run of Quest as plain data. No step changes a state: it makes a new one.
import type { Difficulty } from '../../core/difficulty';
import type { CharmId } from './content/charms';
import type { EditionId } from './content/editions';
import type { EventId } from './content/events';
import type { FaceId } from './content/faces';
import type { FoeId } from './content/foes';
import type { HeroId } from './content/heroes';

export interface QuestSetup {
  /** Which content and numbers the run is played with. A new run takes `LATEST_EDITION`. */
  readonly edition: EditionId;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly hero: HeroId;
  /** The first fight is a lesson that cannot be lost. It is worth a point or two, so such a run is still official. */
  readonly isFirstRun: boolean;
}

export const SIDES = 6;
/** Only a face that counts as a crack may cover this side, so that no die can be rerolled for ever. */
export const CRACK_SIDE = 5;

/** The face on each of the six sides. */
export type Die = readonly FaceId[];

export interface Place {
  readonly die: number;
  readonly side: number;
}

export interface HeroState {
  readonly points: number;
  readonly maxPoints: number;
  readonly dice: readonly Die[];
  /** Oldest first, which is the order in which they act. */
  readonly charms: readonly CharmId[];
  /** Charms that work once in a run, and have. */
  readonly spent: readonly CharmId[];
}

export type Fighter = 'hero' | 'foe';
export type Both<T> = Readonly<Record<Fighter, T>>;
export type Rank = 'plain' | 'elite' | 'boss';

export interface Fight {
  readonly foe: FoeId;
  readonly rank: Rank;
  /** The foe's. */
  readonly points: number;
  readonly maxPoints: number;
  /** From 1. */
  readonly turn: number;
  /** What the foe has rolled. */
  readonly foeFaces: readonly FaceId[];
  /** The hero's dice as they are in this fight, with any faces that the foe has cracked. */
  readonly dice: readonly Die[];
  /** The side that each of them shows. `facesOf` gives the faces. */
  readonly sides: readonly number[];
  /** Dice that count for nothing this turn. */
  readonly stolen: readonly number[];
  /** Dice that count, but cannot be rerolled this turn. */
  readonly webbed: readonly number[];
  /** In this turn. */
  readonly rerolls: number;
  /** Fumbles that a charm has forgiven in this fight. */
  readonly forgiven: number;
  /** The poison that each suffers from, until the fight ends. */
  readonly poison: Both<number>;
  /** Shields kept from the last turn. */
  readonly kept: Both<number>;
  /** The damage of the hero's last strike. */
  readonly lastStrike: number;
}

/** Something to gain or to pay. */
export type Item =
  /** It covers the chosen side on `copies` dice in a row: see `placesCovered`. */
  | { readonly type: 'face'; readonly face: FaceId; readonly copies: number }
  | { readonly type: 'charm'; readonly charm: CharmId }
  /** A gain of `max-points` also heals that much. */
  | { readonly type: 'points' | 'max-points'; readonly amount: number }
  /** As a cost, the weakest face of the hero's dice becomes a crack. As a gain, the spare die. */
  | { readonly type: 'crack' | 'die' };

/** One choice of a reward, a camp or an event. At most one of its gains is a face. */
export interface Offer {
  readonly gains: readonly Item[];
  readonly cost?: Item;
  /** For a wager: the chance of the gains, from 0 to 1. The cost is paid either way. */
  readonly chance?: number;
}

export type RoadKind = 'foe' | 'elite' | 'camp' | 'event';

/** Every road ends in the next fight. A camp or an event lies on the way to it. */
export interface Road {
  readonly kind: RoadKind;
  readonly foe: FoeId;
  readonly rank: Rank;
  readonly event?: EventId;
}

/** What a run has in every phase. */
export interface Progress {
  readonly setup: QuestSetup;
  readonly hero: HeroState;
  /** Also the number, from 0, of the fight that is on or comes next. */
  readonly fightsWon: number;
  /** Turns finished in all fights. */
  readonly turns: number;
  readonly fumbles: number;
  /** The most damage dealt in one turn, by all means together. */
  readonly bestTurn: number;
}

export type Phase =
  /** Both sides have rolled. */
  | { readonly phase: 'fight'; readonly fight: Fight }
  /** Three offers. `picksLeft` counts this pick; a further one brings three new offers. */
  | { readonly phase: 'reward'; readonly offers: readonly Offer[]; readonly picksLeft: number }
  /** Two roads, the safer one first. */
  | { readonly phase: 'road'; readonly roads: readonly Road[] }
  /** Two offers, of which the first is free. `road` says which fight follows. */
  | { readonly phase: 'camp'; readonly offers: readonly Offer[]; readonly road: Road }
  | { readonly phase: 'event'; readonly event: EventId; readonly offers: readonly Offer[]; readonly road: Road }
  /** `fight` is the last one, as it ended. */
  | { readonly phase: 'over'; readonly outcome: 'won' | 'lost'; readonly fight: Fight };

export type QuestState = Progress & Phase;
export type FightState = Progress & { readonly phase: 'fight'; readonly fight: Fight };

export type QuestCommand =
  /** A fumble ends the turn at once, with no Strike. */
  | { readonly type: 'reroll'; readonly dice: readonly number[] }
  | { readonly type: 'strike' }
  /** An offer or a road, by its index. `place` is given exactly when the offer holds a face. */
  | { readonly type: 'choose'; readonly option: number; readonly place?: Place };

/** Leaves the fields of the present phase behind. */
export function enter<Next extends Phase>(progress: Progress, phase: Next): Progress & Next {
  const { setup, hero, fightsWon, turns, fumbles, bestTurn } = progress;
  return { setup, hero, fightsWon, turns, fumbles, bestTurn, ...phase };
}
