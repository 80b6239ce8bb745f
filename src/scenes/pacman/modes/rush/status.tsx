import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { nextTarget } from '../../../../app/pacman/rush/targets';
import { language } from '../../../../app/words/translations';
import { ticksToMs } from '../../../../domain/core/ticks';
import type { Rush } from '../../../../domain/pacman/rush/rush';
import { useApp } from '../../../../ui/app-context';
import { Digits } from '../../../../ui/digits';
import { formatTime } from '../../../../ui/format';
import { Picture } from '../../../../ui/picture';
import { BonusPicture } from '../../play/bonus-picture';
import { Meter, PacmanFooter } from '../../play/hud';
import { type Mark, Score } from '../../play/score';
import type { Scoreboard } from '../../play/scoreboard';
import { taskIn } from './task';
import { useRushWords } from './words';
import './rush.css';

interface StatusProps {
  readonly scoreboard: Scoreboard<Rush>;
}

const HURRY_MS = 10_000;

/** From 0 to 1, as the multiplier rises. */
export function heatOf({ multiplier, tuning }: Rush): number {
  return (multiplier - 1) / Math.max(1, tuning.topMultiplier - 1);
}

/** It is drawn again with the clock, ten times a second. */
function Chain({ scoreboard: { round, timeMs } }: StatusProps): VNode {
  const t = useRushWords();
  const { multiplier, counts, tuning, trains } = round;
  const train = trains.reduce((sum, { followers }) => sum + followers.length, 0);
  const share = multiplier === tuning.topMultiplier ? 1 : (counts.chain % tuning.chainDots) / tuning.chainDots;
  const leftMs = Math.max(0, ticksToMs(tuning.roundTicks) - timeMs.value);
  const isFading = counts.chain > 0 && counts.chainTicks < tuning.chainTicks / 2;
  return (
    <div class="rush-status" style={{ '--heat': heatOf(round) }}>
      <span class={leftMs <= HURRY_MS ? 'time-left hurry' : 'time-left'} role="timer" aria-label={t.plain('timeLeft')}>
        <Digits text={formatTime(Math.ceil(leftMs / 1000) * 1000, language.value, 1).slice(0, -2)} />
      </span>
      <span class={isFading ? 'multiplier fading' : 'multiplier'}>
        <span class="unseen">{t('multiplier')}</span>
        <b key={multiplier}>×{multiplier}</b>
        <Meter share={share} />
      </span>
      <span class="train-length">
        <Picture name="pacman/extras/follower" />
        <span class="unseen">{t('train')}</span>
        <Digits text={String(train)} />
      </span>
      <i class={counts.slowTicks > 0 ? 'rush-glow slow' : 'rush-glow'} />
    </div>
  );
}

export function RushFooter({ round, scoreboard }: { readonly round: Rush; readonly scoreboard: Scoreboard }): VNode {
  const t = useRushWords();
  // Reading the clock makes it look again ten times a second.
  const task = scoreboard.timeMs.value > 0 ? taskIn(round) : undefined;
  // It keeps the picture that it appeared with.
  const [cell] = round.board.itemsOf('bonus').keys();
  const points = useMemo(() => round.bonusPoints, [cell]);
  const bonus = [
    <BonusPicture key="picture" points={points} />,
    <span key="name" class="unseen">
      {t('bonus')}
    </span>,
  ];
  return (
    <PacmanFooter
      scoreboard={scoreboard}
      tip={() => t('tip')}
      task={task && { text: t(task, { bonus, top: round.tuning.topMultiplier }), isUrgent: false }}
    />
  );
}

/** A daily challenge always shows its target. Any other round does until there is a score to beat. */
function useTarget({ score, toBeat }: Scoreboard): Mark | undefined {
  const t = useRushWords();
  const { name, kind } = useApp().round.info.value ?? {};
  const best = typeof toBeat === 'function' ? toBeat() : toBeat;
  if (kind !== 'play' || typeof best === 'object' || (best !== undefined && !name?.daily)) return undefined;
  const target = nextTarget(Math.max(best ?? 0, score.value));
  return target === undefined ? undefined : { label: t(name?.daily ? 'dailyTarget' : 'target'), score: target };
}

export function RushStatus({ scoreboard }: StatusProps): VNode {
  return (
    <>
      <Chain scoreboard={scoreboard} />
      <Score scoreboard={scoreboard} target={useTarget(scoreboard)} />
    </>
  );
}
