import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isSameMaze } from '../../../../app/pacman/catalogue';
import { JOURNEY_LEVELS, targetMs, worldOfMaze } from '../../../../app/pacman/journey/levels';
import { numberOfLevel } from '../../../../app/pacman/journey/progress';
import { language } from '../../../../app/words/translations';
import type { Journey } from '../../../../domain/pacman/journey/journey';
import { useApp } from '../../../../ui/app-context';
import { Digits } from '../../../../ui/digits';
import { formatTime } from '../../../../ui/format';
import { Picture } from '../../../../ui/picture';
import { useShownRound } from '../../../common/scene-context';
import { DotCount } from '../../play/hud';
import type { Scoreboard } from '../../play/scoreboard';
import { titleOfLevel, useJourneyWords } from './words';
import './journey.css';

interface StatusProps {
  readonly scoreboard: Scoreboard<Journey>;
}

function Pips({
  full,
  total,
  label,
  picture,
}: {
  readonly full: number;
  readonly total: number;
  readonly label: string;
  readonly picture: string;
}): VNode {
  return (
    <span class="pips" role="img" aria-label={label}>
      {Array.from({ length: total }, (_, pip) => (
        <Picture key={`${pip} ${pip < full}`} name={picture} class={pip < full ? 'icon' : 'icon lost'} />
      ))}
    </span>
  );
}

function Health({ scoreboard: { round, changes } }: StatusProps): VNode {
  const t = useJourneyWords();
  const { hearts, tuning, boss, setup } = round;
  const bossHealth = tuning.bossHits - (boss?.hits ?? 0);
  return (
    <div class="health-row" data-changes={changes.value}>
      <Pips
        full={hearts}
        total={tuning.hearts}
        picture="pacman/extras/heart"
        label={t.plain('hearts', { count: hearts })}
      />
      {boss && (
        <span class="boss-health" role="img" aria-label={t.plain('bossHealth', { count: bossHealth })}>
          <Picture name={`pacman/world-${worldOfMaze(setup.maze)}/boss`} />
          {Array.from({ length: tuning.bossHits }, (_, hit) => (
            <i key={hit} class={hit < bossHealth ? 'full' : ''} />
          ))}
        </span>
      )}
    </div>
  );
}

/** The level's name until the first move, and then the clock. */
function NameOrClock({ scoreboard }: StatusProps): VNode {
  const t = useJourneyWords();
  const { difficulty = 'normal' } = useShownRound();
  const isWaiting = useApp().round.status.value === 'ready' && scoreboard.round.tick === 0;
  const { maze } = scoreboard.round.setup;
  const number = useMemo(() => JOURNEY_LEVELS.findIndex((level) => isSameMaze(level.maze, maze)) + 1, [maze]);
  const [timeMs, target] = [scoreboard.timeMs.value, targetMs(number, difficulty)];
  if (isWaiting && number > 0) {
    return (
      <p class="clock level-name">
        <small>{numberOfLevel(number)}</small> {titleOfLevel(number)}
      </p>
    );
  }
  return (
    <div class="clock">
      <span role="timer" aria-label={t.plain('time')}>
        <Digits text={formatTime(timeMs, language.value, 1)} />
      </span>
      {target && (
        <span class={timeMs < target ? 'time-to-beat' : 'time-to-beat missed'}>
          <b>{t('target', { seconds: target / 1000 })}</b>
        </span>
      )}
    </div>
  );
}

export function JourneyStatus({ scoreboard }: StatusProps): VNode {
  return (
    <>
      <div class="journey-status">
        {!scoreboard.round.boss && <DotCount scoreboard={scoreboard} />}
        <Health scoreboard={scoreboard} />
      </div>
      <NameOrClock scoreboard={scoreboard} />
    </>
  );
}
