import './puzzle-map.css';
import type { VNode } from 'preact';
import type { App } from '../../../../app/app';
import { starsOf, starTotals } from '../../../../app/robot-lab/progress';
import { CHAPTERS, PUZZLE_LIST } from '../../../../app/robot-lab/puzzle-list';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { Stars } from '../../menu-panels';
import { textOf } from '../../puzzle-text';
import { useLabWords } from '../../words';
import type { PuzzleSession } from './puzzle-session';
import { SolvedDialog } from './solved-dialog';

function openPuzzle(app: App, level: number): void {
  app.selection.chooseLevel(level);
  app.navigation.play();
}

/** Every puzzle is open, so that nobody is ever stuck. */
export function PuzzleMap({ onClose }: { readonly onClose: () => void }): VNode {
  const app = useApp();
  const t = useLabWords();
  const { level } = app.selection.choice.value;
  return (
    <Dialog
      class="puzzle-map"
      title={[t('map'), <small key="stars">{t('starCount', starTotals(app.saves))}</small>]}
      on={{ back: onClose }}
      buttons={
        <>
          {level < PUZZLE_LIST.length && <Button onPress={() => openPuzzle(app, level + 1)}>{t('skip')}</Button>}
          <Button onPress={onClose}>{t('close')}</Button>
        </>
      }
    >
      {CHAPTERS.map((chapter) => (
        <section key={chapter}>
          <h3>{t(`chapter ${chapter}`)}</h3>
          {PUZZLE_LIST.filter((puzzle) => puzzle.chapter === chapter).map((puzzle) => (
            <Button
              key={puzzle.id}
              class={puzzle.number === level ? 'here' : ''}
              isFirst={puzzle.number === level}
              label={`${puzzle.number}: ${textOf(puzzle).title}. ${t.plain('starsWon', { count: starsOf(app.saves, puzzle.id) })}`}
              onPress={() => openPuzzle(app, puzzle.number)}
            >
              {puzzle.number}
              <Stars count={starsOf(app.saves, puzzle.id)} />
            </Button>
          ))}
        </section>
      ))}
    </Dialog>
  );
}

export function PuzzleResult({ session, number }: { readonly session: PuzzleSession; readonly number: number }): VNode {
  const app = useApp();
  const t = useLabWords();
  const { count, total } = starTotals(app.saves);
  const next = number < PUZZLE_LIST.length && (
    <Button isDefault onPress={() => openPuzzle(app, number + 1)}>
      {t('onward')}
    </Button>
  );
  return (
    <SolvedDialog
      session={session}
      lead={next}
      onPlayAgain={() => app.navigation.play()}
      facts={[[t('allStars'), `${count} / ${total}`]]}
    />
  );
}
