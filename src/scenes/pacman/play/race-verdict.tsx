import type { VNode } from 'preact';
import { language } from '../../../app/words/translations';
import { formatTime } from '../../../ui/format';
import { usePacmanWords } from '../words';

/** How the replay that is raced came out. */
export interface Friend {
  readonly seed?: number;
  readonly score: number;
  /** Only for a round that was won. */
  readonly timeMs?: number;
  /** The game speed, in percent. */
  readonly speed?: number;
}

/** Two scores, in points or dots, or two times. */
export interface Race {
  readonly unit: 'points' | 'dots' | 'ms';
  readonly own: number;
  readonly friend: number;
}

export interface Verdict {
  readonly outcome: 'won' | 'tied' | 'lost';
  /** In the race's unit, and never negative. */
  readonly margin: number;
}

export function raceVerdict({ unit, own, friend }: Race): Verdict {
  const lead = unit === 'ms' ? friend - own : own - friend;
  return { outcome: lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied', margin: Math.abs(lead) };
}

interface RaceVerdictProps {
  readonly race: Race;
  /** The game speed of the friend's run, in percent. */
  readonly friendSpeed?: number;
}

export function RaceVerdict({ race, friendSpeed = 100 }: RaceVerdictProps): VNode {
  const t = usePacmanWords();
  const { outcome, margin: count } = raceVerdict(race);
  const margin = race.unit === 'ms' ? formatTime(count, language.value) : t.plain(`by ${race.unit}`, { count });
  return (
    <>
      <p class={outcome === 'won' ? 'badge' : 'badge plain'}>
        {outcome === 'tied' ? t('race tied') : t(`race ${outcome}`, { margin })}
      </p>
      {friendSpeed < 100 && <p>{t('friendWasSlowed', { speed: friendSpeed })}</p>}
    </>
  );
}
