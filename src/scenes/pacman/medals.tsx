import './medals.css';
import type { VNode } from 'preact';
import { MEDALS, type MedalStanding, medalStanding } from '../../app/pacman/medals';
import { bestTimeId, type Conditions } from '../../app/pacman/record-ids';
import { BEST_TIMES } from '../../app/pacman/records.slots';
import { language } from '../../app/words/translations';
import { fingerprint, type Maze } from '../../domain/pacman/level/maze';
import medals from '../../locales/en/play/medals';
import { useApp } from '../../ui/app-context';
import { formatTime } from '../../ui/format';
import { phrasebook } from '../../ui/phrasebook';
import { Picture } from '../../ui/picture';

export const useMedalWords = phrasebook(medals, 'medals');

/** Medal times are whole seconds. */
export function medalTime(timeMs: number): string {
  return formatTime(timeMs, language.value, 1).slice(0, -2);
}

interface MedalLineProps {
  readonly standing: MedalStanding | undefined;
  /** Whether the round just played has earned the medal. */
  readonly isGained?: boolean;
}

/** The medal earned, and the time to reach for the next. */
export function MedalLine({ standing, isGained }: MedalLineProps): VNode | undefined {
  const t = useMedalWords();
  if (!standing) return undefined;
  const { earned, next } = standing;

  return (
    <span class="medal-line">
      {earned && (
        <span class={isGained ? 'medal gained' : 'medal'} style={{ '--frame': MEDALS.indexOf(earned) }}>
          <Picture name="pacman/medal" /> {isGained ? t('gained', { medal: t(earned) }) : t(earned)}
        </span>
      )}{' '}
      {next && <span>{t('next', { medal: t(next.medal), time: medalTime(next.timeMs) })}</span>}
    </span>
  );
}

/** A list item among the menu's facts. */
export function MedalFact({
  maze,
  conditions,
}: {
  readonly maze: Maze;
  readonly conditions: Conditions;
}): VNode | undefined {
  const best = useApp().saves.entry(BEST_TIMES, bestTimeId(maze, conditions)).get();
  const standing = medalStanding(fingerprint(maze), conditions, best);
  return (
    standing && (
      <li>
        <MedalLine standing={standing} />
      </li>
    )
  );
}
