import './puzzle-map.css';
import type { VNode } from 'preact';
import type { App } from '../../app/app';
import { CAMPAIGN, CHAPTERS } from '../../app/robot-lab/campaign';
import { starsOf } from '../../app/robot-lab/progress';
import { starsFor } from '../../domain/robot-lab/puzzle';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Picture } from '../../ui/picture';
import { Facts, ResultDialog } from '../common/result-dialog';
import { textOf, useLabWords } from './words';
import type { Workshop } from './workshop';

export function starTotals({ saves }: App): { count: number; total: number } {
  return { count: CAMPAIGN.reduce((sum, { id }) => sum + starsOf(saves, id), 0), total: CAMPAIGN.length * 2 };
}

export function Stars({ count }: { readonly count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={useLabWords().plain('starsWon', { count })}>
      {[1, 2].map((star) => (
        <Picture key={star} name="ui/star" class={star <= count ? 'icon' : 'icon unearned'} />
      ))}
    </span>
  );
}

function openPuzzle(app: App, level: number): void {
  app.choose({ level });
  app.play();
}

/** Every puzzle is open, so that nobody is ever stuck. */
export function PuzzleMap({ onClose }: { readonly onClose: () => void }): VNode {
  const app = useApp();
  const t = useLabWords();
  const { level } = app.choice.value;
  return (
    <Dialog
      class="puzzle-map"
      title={[t('map'), <small key="stars">{t('starCount', starTotals(app))}</small>]}
      on={{ back: onClose }}
      buttons={
        <>
          {level < CAMPAIGN.length && <Button onPress={() => openPuzzle(app, level + 1)}>{t('skip')}</Button>}
          <Button onPress={onClose}>{t('close')}</Button>
        </>
      }
    >
      {CHAPTERS.map((chapter) => (
        <section key={chapter}>
          <h3>{t(`chapter ${chapter}`)}</h3>
          {CAMPAIGN.filter((lesson) => lesson.chapter === chapter).map((lesson) => (
            <Button
              key={lesson.id}
              class={lesson.number === level ? 'here' : ''}
              isFirst={lesson.number === level}
              label={`${lesson.number}: ${textOf(lesson, app.language.value).title}. ${t.plain('starsWon', { count: starsOf(app.saves, lesson.id) })}`}
              onPress={() => openPuzzle(app, lesson.number)}
            >
              {lesson.number}
              <Stars count={starsOf(app.saves, lesson.id)} />
            </Button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}

export function PuzzleResult({ workshop: { lesson, editor } }: { readonly workshop: Workshop }): VNode {
  const app = useApp();
  const t = useLabWords();
  const stars = starsFor(editor.cards.value, lesson.par);
  const { count, total } = starTotals(app);
  const next = lesson.number < CAMPAIGN.length && (
    <Button isDefault onPress={() => openPuzzle(app, lesson.number + 1)}>
      {t('onward')}
    </Button>
  );
  return (
    <ResultDialog
      class="puzzle-result"
      title={t('solved')}
      crest={<Picture name="robot-lab/r2d2" />}
      lead={next}
      onPlayAgain={() => app.play()}
    >
      <Stars count={stars} />
      <p class={stars === 2 ? 'badge' : 'badge plain'}>{stars === 2 ? t('atPar') : t('overPar', lesson)}</p>
      <Facts
        items={[
          [t('cardsUsed'), editor.cards.value.length],
          [t('parName'), lesson.par],
          [t('allStars'), `${count} / ${total}`],
        ]}
      />
    </ResultDialog>
  );
}
