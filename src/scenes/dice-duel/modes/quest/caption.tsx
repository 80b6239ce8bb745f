import type { ComponentChildren, VNode } from 'preact';
import { language } from '../../../../app/words/translations';
import { heroesEarned, scoreOf } from '../../../../domain/dice-duel/quest/results';
import { POINTS_A_FIGHT } from '../../../../domain/dice-duel/quest/score-digits';
import { Picture } from '../../../../ui/picture';
import { tellEvent, tellTable } from './narration';
import { titleOf } from './result';
import type { QuestProps } from './session';
import { type Table, withEvent } from './table';
import { type LessonStep, tipFor } from './tips';
import { nameOf, useQuestWords } from './words';

/** One line for what is happening, what has been touched, or what matters most. */
export function Caption({ session, lesson }: QuestProps & { readonly lesson?: LessonStep }): VNode {
  const t = useQuestWords();
  const { shown, table, preview, toReroll } = session.director;
  const [{ state }, event] = [table.value, shown.value?.event];
  // Health and speed can still be lost, so until the end only the wins are counted.
  const isFinal = state.phase === 'over';
  const sure = (isFinal ? scoreOf(state) : POINTS_A_FIGHT * state.fightsWon).toLocaleString(language.value);
  const score = t('points', { count: sure });
  const earlier = heroesEarned({ ...state, fightsWon: state.fightsWon - 1 });
  const hero = heroesEarned(state).find(
    (each) => !earlier.includes(each) && session.heroesBefore?.includes(each) === false,
  );
  const news = state.phase === 'reward' && hero && (
    <>
      <Picture name={`dice-duel/${hero}`} class="icon glad" />{' '}
      {t('heroEarned', { count: 1, hero: nameOf('hero', hero) })}
    </>
  );
  const tip =
    state.phase === 'fight'
      ? preview.value && tipFor(state, preview.value, toReroll.value)
      : state.phase === 'reward' && (news || score);
  const ending = state.phase === 'over' && [titleOf(state), ' · ', score];
  const words = event
    ? tellEvent(event, table.value)
    : ending || (session.explained.value ?? (lesson ? t(lesson.words) : tip));
  const isBoss = event?.type === 'fight-began' && event.rank === 'boss';
  const tone = isBoss
    ? 'teaching boss-news'
    : words === news
      ? 'teaching hero-news'
      : (lesson && !session.explained.value) || ending
        ? 'teaching'
        : '';
  return (
    <div class="quest-caption" aria-hidden>
      {words && <p class={tone}>{words}</p>}
    </div>
  );
}

/** The same for a screen reader, a whole step at a time. */
export function Announcer({ session: { director }, lesson }: QuestProps & { readonly lesson?: LessonStep }): VNode {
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
