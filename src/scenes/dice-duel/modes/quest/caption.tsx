import type { ComponentChildren, VNode } from 'preact';
import { language } from '../../../../app/words/translations';
import type { HeroId } from '../../../../domain/dice-duel/quest/content/heroes';
import { heroesEarned, scoreOf } from '../../../../domain/dice-duel/quest/results';
import { POINTS_A_FIGHT } from '../../../../domain/dice-duel/quest/score-digits';
import type { QuestState } from '../../../../domain/dice-duel/quest/state';
import { Picture } from '../../../../ui/picture';
import { tellEvent, tellTable } from './narration';
import { titleOf } from './result';
import type { QuestProps } from './session';
import { type Table, withEvent } from './table';
import { type LessonStep, tipFor } from './tips';
import { nameOf, useQuestWords } from './words';

type CaptionProps = QuestProps & { readonly lesson?: LessonStep };

interface Line {
  readonly words: ComponentChildren;
  readonly tone?: string;
}

/** The hero that the fight just won has earned, unless the player had it already. */
function newHero(state: QuestState, known?: readonly string[]): HeroId | undefined {
  const earlier = heroesEarned({ ...state, fightsWon: state.fightsWon - 1 });
  return heroesEarned(state).find((hero) => !earlier.includes(hero) && known?.includes(hero) === false);
}

function useLine({ session, lesson }: CaptionProps): Line {
  const t = useQuestWords();
  const { shown, table, preview, toReroll } = session.director;
  const [{ state }, event] = [table.value, shown.value?.event];
  const points = (score: number): ComponentChildren => t('points', { count: score.toLocaleString(language.value) });

  if (event) {
    const isBoss = event.type === 'fight-began' && event.rank === 'boss';
    return { words: tellEvent(event, table.value), tone: isBoss ? 'teaching boss-news' : undefined };
  }
  if (state.phase === 'over') return { words: [titleOf(state), ' · ', points(scoreOf(state))], tone: 'teaching' };
  if (session.explained.value) return { words: session.explained.value };
  if (lesson) return { words: t(lesson.words), tone: 'teaching' };
  if (state.phase === 'fight') return { words: preview.value && tipFor(state, preview.value, toReroll.value) };
  if (state.phase !== 'reward') return { words: undefined };

  const hero = newHero(state, session.heroesBefore);
  // Health and speed can still be lost, so until the end only the wins are counted.
  if (!hero) return { words: points(POINTS_A_FIGHT * state.fightsWon) };
  const words = (
    <>
      <Picture name={`dice-duel/${hero}`} class="icon glad" />{' '}
      {t('heroEarned', { count: 1, hero: nameOf('hero', hero) })}
    </>
  );
  return { words, tone: 'teaching hero-news' };
}

/** One line for what is happening, what has been touched, or what matters most. */
export function Caption(props: CaptionProps): VNode {
  const { words, tone } = useLine(props);
  return (
    <div class="quest-caption" aria-hidden>
      {words && <p class={tone}>{words}</p>}
    </div>
  );
}

/** The same for a screen reader, a whole step at a time. */
export function Announcer({ session: { director }, lesson }: CaptionProps): VNode {
  const t = useQuestWords();
  const { events, before, number } = director.told.value;
  const [{ state }, preview] = [director.table.value, director.preview.value];
  const said = before
    ? events.reduce<{ table: Table; lines: ComponentChildren[] }>(
        ({ table, lines }, event) => ({
          table: withEvent(table, event, state),
          lines: [...lines, tellEvent(event, table)],
        }),
        { table: before, lines: [] },
      ).lines
    : [];
  const now =
    preview && state.phase === 'fight'
      ? [tellTable(state, preview), lesson ? t(lesson.words) : tipFor(state, preview, director.toReroll.peek())]
      : [];
  return (
    <div class="unseen" role="log" aria-label={t.plain('log')}>
      {[...said, ...now].map((line, index) => line && <p key={`${number} ${index}`}>{line}</p>)}
    </div>
  );
}
