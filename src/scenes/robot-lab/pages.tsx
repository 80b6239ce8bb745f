import type { VNode } from 'preact';
import { CAMPAIGN, CHAPTERS } from '../../app/robot-lab/campaign';
import { starsOf } from '../../app/robot-lab/progress';
import { useApp } from '../../ui/app-context';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { Stars, starTotals } from './puzzle-map';
import { textOf, useLabWords } from './words';

export function LabRecords(): VNode {
  const app = useApp();
  const t = useLabWords();
  return (
    <>
      <h3>{t('starCount', starTotals(app))}</h3>
      <div class="star-book">
        {CHAPTERS.map((chapter) => (
          <div key={chapter}>
            <strong>{t(`chapter ${chapter}`)}</strong>
            {CAMPAIGN.filter((lesson) => lesson.chapter === chapter).map((lesson) => (
              <p key={lesson.id}>
                <Stars count={starsOf(app.saves, lesson.id)} /> {textOf(lesson, app.language.value).title}
              </p>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

export function LabHowTo(): VNode {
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
