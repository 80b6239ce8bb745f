import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { addDays, FIRST_DAY, weekdayOf } from '../../app/daily/days';
import { longestStreak } from '../../app/daily/progress';
import { finishedByDay, streakDays } from '../../app/daily/results';
import { today } from '../../app/daily/today';
import { language } from '../../app/words/translations';
import { useApp } from '../../ui/app-context';
import { Button, Tool } from '../../ui/button';
import { CloseButton } from '../../ui/close-button';
import { Dialog } from '../../ui/dialog';
import { formatDay } from '../../ui/format';
import { restoreFocus } from '../../ui/layers';
import { useCommonWords } from '../../ui/words';
import { useDailyWords } from './words';
import './calendar.css';

interface CalendarProps {
  readonly day: string;
  /** How many challenges a day has. */
  readonly total: number;
  readonly onPick: (day: string) => void;
  readonly onClose: () => void;
}

const A_MONDAY = '2026-12-07';
const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;

/** Every day since the first can still be played. */
export function Calendar({ day: chosen, total, onPick, onClose }: CalendarProps): VNode {
  const { saves } = useApp();
  const [t, common] = [useDailyWords(), useCommonWords()];
  const [first, setFirst] = useState(firstOfMonth(chosen));
  const [finished, lit] = [finishedByDay(saves), streakDays(saves)];
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter(
    (day) => firstOfMonth(day) === first,
  );
  const [before, after] = [firstOfMonth(addDays(first, -1)), addDays(first, days.length)];
  const turnTo = (month: string) => (): void => void (month >= FIRST_DAY && month <= today() && setFirst(month));
  useLayoutEffect(restoreFocus, [first]);
  return (
    <Dialog
      class="calendar"
      title={formatDay(first, language.value, { month: 'long', year: 'numeric' })}
      onClose={onClose}
      on={{ step: turnTo(after), 'step-back': turnTo(before) }}
    >
      <div class="month">
        {days.slice(0, 7).map((_, weekday) => (
          <small key={weekday} aria-hidden>
            {formatDay(addDays(A_MONDAY, weekday), language.value, { weekday: 'narrow' })}
          </small>
        ))}
        {days.map((day, index) => {
          const count = finished.get(day) ?? 0;
          return (
            <span key={day} style={{ gridColumn: weekdayOf(day) + 1 }}>
              <Button
                class={lit.has(day) ? 'lit' : ''}
                label={`${formatDay(day, language.value)}: ${common.plain('dailyDone', { count, total })}`}
                isDefault={day === chosen}
                isDisabled={day > today()}
                onPress={() => onPick(day)}
              >
                {index + 1}
                <span>
                  {Array.from({ length: count }, (_, pip) => (
                    <i key={pip} />
                  ))}
                </span>
              </Button>
            </span>
          );
        })}
      </div>
      <div class="calendar-tools">
        <Tool
          picture="arrow"
          isMirrored
          label={t.plain('earlier')}
          isDisabled={before < FIRST_DAY}
          onPress={turnTo(before)}
        />
        <Tool picture="arrow" label={t.plain('later')} isDisabled={after > today()} onPress={turnTo(after)} />
        <p>{t('longest', { count: longestStreak(saves) })}</p>
        <CloseButton onPress={onClose} />
      </div>
    </Dialog>
  );
}
