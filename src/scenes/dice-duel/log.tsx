import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { transcript } from '../../app/dice-duel/transcript';
import { ClassicDuel } from '../../domain/dice-duel/classic-duel';
import { type Exchange, isKnockout, otherSeat, type Pair, pointsAfter } from '../../domain/dice-duel/duel';
import { useApp } from '../../ui/app-context';
import { type SittingProps, useNames } from './sitting';
import { type DuelWords, useDuelWords } from './words';

function pressEntry(exchange: Exchange, names: Pair<string>, t: DuelWords): ComponentChildren {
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

/** Every exchange that has been shown. As a log, it is also what a screen reader announces. */
export function Log({ sitting }: SittingProps): VNode {
  const language = useApp().language.value;
  const t = useDuelWords();
  const names = useNames(sitting);
  const { duel, told } = sitting.director;
  const entries =
    duel instanceof ClassicDuel
      ? transcript(duel.moves.slice(0, told.value.length), language)
      : told.value.map((exchange) => pressEntry(exchange, names, t));

  const region = useRef<HTMLDivElement>(null);
  const followsTheEnd = useRef(true);
  useLayoutEffect(() => {
    if (followsTheEnd.current) region.current?.scrollTo(0, region.current.scrollHeight);
  }, [entries.length]);
  // A player who has scrolled back is left to read in peace.
  const onScroll = (): void => {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = region.current ?? {};
    followsTheEnd.current = scrollTop + clientHeight > scrollHeight - 8;
  };
  return (
    <div
      ref={region}
      class={sitting.press ? 'duel-log' : 'duel-log classic'}
      role="log"
      aria-label={t.plain('log')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads need the focus here in order to scroll
      tabIndex={0}
      data-scrolls
      onScroll={onScroll}
    >
      {entries.length === 0 && <i>{t('emptyLog')}</i>}
      {entries.map((entry, index) => (
        <p key={index}>{entry}</p>
      ))}
    </div>
  );
}
