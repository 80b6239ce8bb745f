// The line under the arena while the player decides.

import type { ComponentChildren } from 'preact';
import type { CharmId } from '../../../../domain/dice-duel/quest/content/charms';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import { isLesson } from '../../../../domain/dice-duel/quest/content/lesson';
import {
  canReroll,
  crackCount,
  crackLimit,
  facesOf,
  fumbleChance,
  type Lock,
} from '../../../../domain/dice-duel/quest/dice';
import { foeStatus } from '../../../../domain/dice-duel/quest/foe-status';
import type { StrikePreview } from '../../../../domain/dice-duel/quest/preview';
import type { FightState, QuestState } from '../../../../domain/dice-duel/quest/state';
import { nameAndRule } from './pictures';
import { reviverIn } from './strike-summary';
import { nameOf, useQuestWords } from './words';

export interface LessonStep {
  readonly words: 'teachPick' | 'teachReroll' | 'teachStrike';
  /** What to press next: a die's index, or a button. */
  readonly target: number | 'reroll' | 'strike';
}

/** The first turn of a first run leads through picking, rerolling and striking. */
export function lessonStep(state: QuestState, picked: readonly number[]): LessonStep | undefined {
  if (state.phase !== 'fight' || !isLesson(state) || state.fight.turn > 1 || state.fight.rerolls > 1) return undefined;
  if (state.fight.rerolls > 0) return { words: 'teachStrike', target: 'strike' };
  const blank = facesOf(state.fight).findIndex((face, die) => face === 'blank' && !picked.includes(die));
  return blank < 0 ? { words: 'teachReroll', target: 'reroll' } : { words: 'teachPick', target: blank };
}

/** Where the focus begins between fights: on the first option, unless a camp has nothing to heal. */
export function suggestedOption(state: QuestState): number {
  if (state.phase !== 'camp' || state.hero.points < state.hero.maxPoints) return 0;
  return Math.max(
    0,
    state.offers.findIndex(({ gains }) => gains.some(({ type }) => type !== 'points')),
  );
}

/** Whether a charm works only on poison, of which the hero has no source yet. */
export function lacksPoisonFor(state: QuestState, charm: CharmId): boolean {
  const [{ charms, faces }, { hero }] = [contentOf(state), state];
  const hasPoison = hero.charms.includes('nettle') || hero.dice.flat().some((face) => faces[face].gives.poison);
  return charms[charm].afterPoison !== undefined && !hasPoison;
}

/** Why no die at all can be rerolled, if that is so. */
export function lockOnAll(state: FightState): Lock | undefined {
  const answers = state.fight.sides.map((_, die) => canReroll(state, die));
  const reasons = answers.flatMap((answer) => (answer.ok ? [] : answer.reason));
  if (reasons.length < answers.length) return undefined;
  return reasons.find((reason) => reason === 'too-many-cracks' || reason === 'stuck') ?? reasons[0];
}

/** The most pressing thing to know. `dice` are those that Reroll would roll. */
export function tipFor(
  state: FightState,
  { points, effects }: StrikePreview,
  dice: readonly number[],
): ComponentChildren {
  const t = useQuestWords.now();
  const { intent, next, turnsToRage } = foeStatus(state);
  const [foe, lock, cracks] = [nameOf('foe', state.fight.foe), lockOnAll(state), crackCount(state)];
  const reviver = reviverIn(effects);
  if (reviver) return t('tipRevives', { charm: nameOf('charm', reviver) });
  if (points.foe === 0) return t('tipWins');
  if (lock === 'too-many-cracks' && state.fight.rerolls === 0) return t('tipDealtCracks');
  if (lock) return t(`lock ${lock}`);
  if (points.hero === 0) return t('tipLoses');
  if (intent) return t(`intent ${intent}`, { foe });
  if (turnsToRage === 1 && next?.inTurns !== 1) return t('rageIn', { count: 1 });
  const isOpening = state.fightsWon === 0 && state.fight.turn === 1 && state.fight.rerolls === 0;
  if (isOpening && !state.setup.isFirstRun) return nameAndRule(contentOf(state), 'hero', state.setup.hero);
  const isEarly = state.fightsWon < 2;
  if (isEarly && (cracks > 0 || fumbleChance(state, dice) > 0)) return t('teachCracks', { count: crackLimit(state) });
  if (isEarly && state.setup.isFirstRun) return t('teachShields');
  return next?.inTurns === 1 && t(`coming ${next.intent}`, { foe });
}
