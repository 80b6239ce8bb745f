// What Press says about a match as it goes.

import type { ComponentChildren, VNode } from 'preact';
import { type Exchange, isKnockout, otherSeat, type Pair, pointsAfter } from '../../../../domain/dice-duel/duel';
import { CaptionLine, isShowingOwnMove } from '../../caption';
import { LogBox } from '../../log';
import type { SessionProps } from '../../session';
import { type DuelWords, useDuelWords } from '../../words';

/** Each tip comes when the player first meets the thing that it explains. */
function tipAfter(
  told: readonly Exchange[],
): 'teachPressRoll' | 'teachChoice' | 'teachGuard' | 'teachFumble' | undefined {
  const own = told.filter(({ attacker }) => attacker === 0);
  const turns = own.filter(({ kind }) => kind !== 'rolled').length;
  const isChoosing = own.at(-1)?.kind === 'rolled';
  if (own.length === 0) return 'teachPressRoll';
  // With swords alone, there is no press to explain.
  if (isChoosing && own.at(-1)?.swords === own.at(-1)?.attack.length) return undefined;
  if (turns === 0) return own.length === 1 ? 'teachChoice' : 'teachFumble';
  if (turns > 1) return undefined;
  return isChoosing || own.at(-1)?.kind === 'fumbled' ? 'teachFumble' : 'teachGuard';
}

/** Who has taken a bout, or in the first match a tip. */
export function PressCaption({ session: { director, names, isLesson } }: SessionProps): VNode {
  const t = useDuelWords();
  const told = director.told.value;
  const { exchange } = director.show.value;
  const isBoutOver = exchange === told.at(-1) && isKnockout(exchange);
  const tip = isLesson && !isShowingOwnMove(director) ? tipAfter(told) : undefined;
  return (
    <CaptionLine
      tip={tip && t(tip)}
      tipKey={tip}
      banner={isBoutOver && t('logBout', { name: <bdi>{names.value[exchange.attacker]}</bdi>, number: exchange.round })}
    />
  );
}

function entryOf(exchange: Exchange, names: Pair<string>, t: DuelWords): ComponentChildren {
  const { kind, attacker, attack, swords, damage, round } = exchange;
  const name = <bdi>{names[attacker]}</bdi>;
  if (kind === 'fumbled') return t('logFumbled', { name });
  if (kind === 'rolled') {
    const count = { name, swords, shields: attack.length - swords };
    return (
      <>
        <span aria-hidden>{t(attack.every((die) => die.isRolled) ? 'logRolled' : 'logPressed', count)}</span>
        <span class="unseen">{t('saidRolled', count)}</span>
      </>
    );
  }
  const defender = otherSeat(attacker);
  return [
    t('logStruck', { name, damage, defender: <bdi>{names[defender]}</bdi>, points: pointsAfter(exchange)[defender] }),
    isKnockout(exchange) && ['\n', t('logBout', { name, number: round })],
  ];
}

export function PressLog({ session: { director, names } }: SessionProps): VNode {
  const t = useDuelWords();
  return <LogBox entries={director.told.value.map((exchange) => entryOf(exchange, names.value, t))} />;
}
