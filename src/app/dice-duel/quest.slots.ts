import * as v from 'valibot';
import { asChoice, note, record } from '../saves/slot';

/** By `hero/difficulty`. */
export const QUEST_SCORES = record('dice-duel/quest/scores/*', Math.max);

/** The most that any run has reached, by `fightsWon` and `bestTurn`. Heroes are earned by these. */
export const QUEST_FEATS = record('dice-duel/quest/feats/*', Math.max);

export const QUEST_HERO = asChoice(note('dice-duel/quest/hero', v.string()));
