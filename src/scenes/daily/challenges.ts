import { dailyScore, streakDays } from '../../app/daily/results';
import type { Saves } from '../../app/saves/saves';
import { language } from '../../app/words/translations';
import { useApp } from '../../ui/app-context';
import { formatDay } from '../../ui/format';
import { useShareLink } from '../../ui/use-share-link';

import { useCommonWords } from '../../ui/words';

/** How a game's daily challenge is shown. It is the default export of the `daily.tsx` in the game's folder. */
export interface Challenge {
  readonly game: string;
  /** Stands for it in a chat. */
  readonly emoji: string;
  name(): string;
  /** A backdrop, and who stands before it. */
  pictures(day: string): { readonly backdrop: string; readonly figure: string };
  /** What is special about it on that day. */
  detail(day: string): string;
  /** A score in a few words, as plain text. */
  describe(score: number): string;
  /** A higher score to aim for, where a score says little by itself. */
  nextTarget?(score: number): number | undefined;
}

export const CHALLENGES = Object.values(
  import.meta.glob<Challenge>('../*/daily.tsx', { eager: true, import: 'default' }),
);

function playedOn(saves: Saves, day: string, challenges: readonly Challenge[]): (Challenge & { score: number })[] {
  return challenges.flatMap((challenge) => {
    const score = dailyScore(saves, day, challenge.game);
    return score === undefined ? [] : { ...challenge, score };
  });
}

/** A few lines for a chat, with a link to the same challenges. It gives no solution away. */
export function useResultText(day: string, challenges: readonly Challenge[]): string {
  const { saves, hosting } = useApp();
  const played = playedOn(saves, day, challenges);
  const link = useShareLink({ daily: day, ...(played.length === 1 && { game: played[0]?.game }) });
  const streak = streakDays(saves).get(day) ?? 0;
  return [
    `${hosting.wishes.title || 'Trio Arcade'} · ${formatDay(day, language.value, { dateStyle: 'medium' })}`,
    ...played.map(({ emoji, name, describe, score }) => `${emoji} ${name()} · ${describe(score)}`),
    ...(streak > 1 ? [`🔥 ${useCommonWords.now().plain('streak', { count: streak })}`] : []),
    link,
  ].join('\n');
}
