import type { VNode } from 'preact';
import { language } from '../../../../app/words/translations';
import { ticksToMs } from '../../../../domain/core/ticks';
import type { Rush } from '../../../../domain/pacman/rush/rush';
import { Digits } from '../../../../ui/digits';
import { formatTime } from '../../../../ui/format';
import { Picture } from '../../../../ui/picture';
import { Meter } from '../../play/hud';
import { Score } from '../../play/score';
import type { Scoreboard } from '../../play/scoreboard';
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

export function RushStatus({ scoreboard }: StatusProps): VNode {
  return (
    <>
      <Chain scoreboard={scoreboard} />
      <Score scoreboard={scoreboard} />
    </>
  );
}
