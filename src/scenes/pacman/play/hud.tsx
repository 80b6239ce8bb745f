import './hud.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Player } from '../../../app/input/bindings';
import { language } from '../../../app/words/translations';
import { ticksToMs } from '../../../domain/core/ticks';
import { PERSONALITIES } from '../../../domain/pacman/ghost';
import { useApp } from '../../../ui/app-context';
import { Digits } from '../../../ui/digits';
import { formatTime } from '../../../ui/format';
import { Cap, Hints } from '../../../ui/hints';
import { Picture } from '../../../ui/picture';
import { useCommonWords } from '../../../ui/words';
import { usePacmanWords } from '../words';
import { FriendMark } from './friend-mark';
import type { Scoreboard } from './scoreboard';

const KINDS = ['smart-ghost', 'dumb-ghost', ...PERSONALITIES] as const;

interface HudProps {
  readonly scoreboard: Scoreboard;
}

interface FooterProps extends HudProps {
  readonly tip?: () => ComponentChildren;
  /** What to do, where that is not eating dots. It stays up in place of lesser news. */
  readonly task?: { readonly text: ComponentChildren; readonly isUrgent: boolean };
}

export function Meter({ share }: { readonly share: number }): VNode {
  return (
    <span class="meter">
      <span style={{ transform: `scaleX(${share})` }} />
    </span>
  );
}

export function DotCount({ scoreboard }: HudProps): VNode {
  const total = scoreboard.round.board.dotCells.length;
  const score = total - scoreboard.dotsLeft.value;
  return (
    <div class="dot-count">
      <Picture name="pacman/player" />
      <span class="unseen">{usePacmanWords()('dots')}</span>
      <span>
        <Digits text={String(score)} />
        <small> / {total}</small>
      </span>
      <Meter share={score / total} />
    </div>
  );
}

function Clock({ scoreboard: { timeMs, toBeat } }: HudProps): VNode {
  const t = usePacmanWords();
  const mark = typeof toBeat === 'function' ? toBeat() : toBeat;
  return (
    <div class="clock">
      <span role="timer" aria-label={t.plain('time')}>
        <Digits text={formatTime(timeMs.value, language.value, 1)} />
      </span>
      {typeof mark === 'number' && (
        <span class={timeMs.value > mark ? 'time-to-beat missed' : 'time-to-beat'}>
          <small>{t('timeToBeat')}</small> <b>{formatTime(mark, language.value)}</b>
        </span>
      )}
      {typeof mark === 'object' && (
        <FriendMark friend={mark} isMissed={timeMs.value > (mark.timeMs ?? Infinity)}>
          {mark.timeMs === undefined
            ? t.plain('dotCount', { count: mark.score })
            : formatTime(mark.timeMs, language.value)}
        </FriendMark>
      )}
    </div>
  );
}

export function TimeTrialStatus({ scoreboard }: HudProps): VNode {
  return (
    <>
      <DotCount scoreboard={scoreboard} />
      <Clock scoreboard={scoreboard} />
    </>
  );
}

export function StartPrompt({ scoreboard: { round } }: HudProps): VNode {
  const t = usePacmanWords();
  const { input } = useApp();
  const device = input.device.value;
  const keys = <Cap action="move" />;
  const isOutOfReach = device !== 'pad' && !input.hasFocus.value;
  const prompt = isOutOfReach ? 'clickToStart' : device === 'mouse' ? 'dragToStart' : 'pressToStart';
  const padOr = (player: Player): ComponentChildren => (
    <Cap action="move" player={player} device={input.pads.size > player ? 'pad' : 'keyboard'} />
  );
  if (device === 'touch') return <strong>{t('swipeToStart')}</strong>;
  return (
    <strong>
      {round.players.length > 1 ? t('coopControls', { first: padOr(0), second: padOr(1) }) : t(prompt, { keys })}
    </strong>
  );
}

function Briefing({ scoreboard, tip }: FooterProps): VNode {
  const t = usePacmanWords();
  const { ghosts, players } = scoreboard.round;
  const kinds = tip || players.length > 1 ? [] : KINDS.filter((kind) => ghosts.some((ghost) => ghost.kind === kind));
  const lacksKeys = useApp().input.device.value === 'touch' && players.length > 1;
  return (
    <div class="briefing">
      <StartPrompt scoreboard={scoreboard} />
      {lacksKeys ? <span>{t('needsKeys')}</span> : tip && <span class="tip">{tip()}</span>}
      {kinds.map((kind) => (
        <span key={kind}>{t(kind)}</span>
      ))}
      {kinds.length > 0 && kinds.every((kind) => kind.endsWith('ghost')) && <span>{t('pillLegend')}</span>}
    </div>
  );
}

function Countdown({ scoreboard: { powerMs, round } }: HudProps): VNode {
  return (
    <span class="countdown" aria-hidden>
      <Meter share={powerMs.value / ticksToMs(round.fullPower)} />
      <Digits text={String(Math.ceil(powerMs.value / 1000))} />
    </span>
  );
}

/** One line that says whatever matters most just now. */
export function PacmanFooter({ scoreboard, tip, task }: FooterProps): VNode {
  const t = usePacmanWords();
  const common = useCommonWords();
  const status = useApp().round.status.value;
  const isPlaying = status === 'playing';
  const isPowered = isPlaying && scoreboard.powerMs.value > 0;
  const news = isPlaying ? scoreboard.news.value : undefined;
  const latest = news === 'pill-appeared' && scoreboard.round.board.greenPill === undefined ? 'pill-grown' : news;
  const message = isPowered ? (scoreboard.hasPrey.value ? 'powered' : undefined) : latest;
  const showsTask = isPlaying && task && (task.isUrgent || (message !== 'powered' && message !== 'boss-hit'));
  const isCalmTask = showsTask && !task.isUrgent;
  const tone = isCalmTask ? 'task' : showsTask || isPowered ? 'powered' : message;
  return (
    <>
      <div class={`news ${tone ?? ''}`} role="status">
        {status === 'ready' && <Briefing scoreboard={scoreboard} tip={tip} />}
        {showsTask ? <strong key={tone}>{task.text}</strong> : message && <strong key={message}>{t(message)}</strong>}
        {isPowered && !isCalmTask && <Countdown scoreboard={scoreboard} />}
      </div>
      {isPlaying && !tone && (
        <Hints
          items={[
            ['pause', common('pause')],
            ['quit', common('quit')],
          ]}
        />
      )}
    </>
  );
}
