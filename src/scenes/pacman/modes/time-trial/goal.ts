import type { MedalStanding } from '../../../../app/pacman/medals';
import { language } from '../../../../app/words/translations';
import { formatTime } from '../../../../ui/format';
import type { Goal } from '../../../badges/goal';
import { medalTime, useMedalWords } from '../../medals';

/** A first time, then the next medal, and on a maze that has none to win, the time to beat. Gold leaves it to a badge. */
export function trialGoal(standing: MedalStanding | undefined, bestMs: number | undefined): Goal | undefined {
  const [picture, next] = ['ui/stopwatch', standing?.next];
  if (bestMs === undefined) return { picture, text: (t) => t('firstTime') };
  if (next)
    return {
      picture,
      text: (t) => t('medal', { time: medalTime(next.timeMs), medal: useMedalWords.now()(next.medal) }),
    };
  return standing ? undefined : { picture, text: (t) => t('time', { time: formatTime(bestMs, language.value) }) };
}
