import type { VNode } from 'preact';
import { type Exchange, isKnockout } from '../../domain/dice-duel/duel';
import { type SittingProps, useNames } from './sitting';
import { useDuelWords } from './words';

const CLASSIC_LESSON = [
  'teachRoll',
  'teachCancel',
  'teachCancel',
  'teachCancel',
  'teachGoal',
  'teachGoal',
  'teachGoal',
] as const;

/** Each tip comes when the player first meets the thing that it explains. */
function pressTip(
  told: readonly Exchange[],
): 'teachPressRoll' | 'teachChoice' | 'teachGuard' | 'teachFumble' | undefined {
  const own = told.filter(({ attacker }) => attacker === 0);
  const turns = own.filter(({ kind }) => kind !== 'rolled').length;
  const isChoosing = own.at(-1)?.kind === 'rolled';
  if (own.length === 0) return 'teachPressRoll';
  if (turns === 0) return own.length === 1 ? 'teachChoice' : 'teachFumble';
  if (turns > 1) return undefined;
  return isChoosing || own.at(-1)?.kind === 'fumbled' ? 'teachFumble' : 'teachGuard';
}

/** The line under the arena: who has taken a bout, or in a mode's first game a tip. */
export function Caption({ sitting }: SittingProps): VNode {
  const t = useDuelWords();
  const names = useNames(sitting);
  const { director, press, isLesson } = sitting;
  const told = director.told.value;
  const { exchange } = director.show.value;
  const isBoutOver = press && exchange === told.at(-1) && isKnockout(exchange);
  // The tip for a move makes way as soon as the move is made.
  const isStale =
    !director.isAsking.value && exchange !== told.at(-1) && exchange.attacker === 0 && (press || told.length === 0);
  const tip = isLesson && !isStale && (press ? pressTip(told) : CLASSIC_LESSON[told.length]);
  return (
    <div class="duel-caption" aria-live={isBoutOver ? 'off' : 'polite'}>
      {isBoutOver ? (
        <p class="banner">{t('logBout', { name: <bdi>{names[exchange.attacker]}</bdi>, number: exchange.round })}</p>
      ) : (
        tip && <p key={tip}>{t(tip)}</p>
      )}
    </div>
  );
}
