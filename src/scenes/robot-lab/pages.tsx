import type { VNode } from 'preact';
import { starsOf, starTotals } from '../../app/robot-lab/progress';
import { CHAPTERS, PUZZLE_LIST } from '../../app/robot-lab/puzzle-list';
import { useApp } from '../../ui/app-context';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { Stars } from './menu-panels';
import { textOf } from './puzzle-text';
import { useLabWords } from './words';

export function Records(): VNode {
  const app = useApp();
  const t = useLabWords();
  return (
    <>
      <h3>{t('starCount', starTotals(app.saves))}</h3>
      <div class="star-book">
        {CHAPTERS.map((chapter) => (
          <div key={chapter}>
            <strong>{t(`chapter ${chapter}`)}</strong>
            {PUZZLE_LIST.filter((puzzle) => puzzle.chapter === chapter).map((puzzle) => (
              <p key={puzzle.id}>
                <Stars count={starsOf(app.saves, puzzle.id)} /> {textOf(puzzle).title}
              </p>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

export function HowToPlay(): VNode {
  const t = useLabWords();
  return (
    <HowTo
      rules={[
        ['robot-lab/r2d2', t('ruleGoal')],
        ['robot-lab/c3po', t('ruleRobots')],
        ['robot-lab/alarm-magic', t('ruleAlarms')],
        ['ui/star', t('ruleStars')],
      ]}
      controls={[
        ['move', useCommonWords()('choose'), 'tap'],
        ['confirm', t('layOrLift'), 'tap'],
        ['erase', t('remove'), 'drag'],
        ['undo', t('undo'), 'button'],
        ['run', t('run'), 'button'],
        ['steps', t('step'), 'button'],
      ]}
    />
  );
}
