import './menu-panels.css';
import type { VNode } from 'preact';
import { CAMPAIGN, lessonOf, MODES } from '../../app/robot-lab/campaign';
import { starsOf } from '../../app/robot-lab/progress';
import { ROBOT_NAMES } from '../../domain/robot-lab/cards';
import { robotsOf } from '../../domain/robot-lab/puzzle';
import { useApp } from '../../ui/app-context';
import { Picture } from '../../ui/picture';
import { Stepper } from '../../ui/rows';
import { GameCard } from '../common/game-card';
import { ModeRow } from '../common/mode-row';
import { Stars, starTotals } from './puzzle-map';
import { textOf, useLabWords } from './words';

export function LabCard(): VNode {
  return (
    <GameCard words={useLabWords()} art="line-up">
      <Picture name="robot-lab/c3po" />
      <Picture name="robot-lab/r2d2" />
      <Picture name="robot-lab/alarm-magic" class="trouble" />
    </GameCard>
  );
}

export function LabOptions(): VNode {
  const app = useApp();
  const t = useLabWords();
  const lesson = lessonOf(app.choice.value);
  const title = lesson ? textOf(lesson, app.language.value).title : '';
  return (
    <>
      <ModeRow modes={MODES}>{(mode) => t(mode)}</ModeRow>
      {lesson && (
        <Stepper
          label={t.plain('puzzle')}
          valueText={title}
          previousLabel={t.plain('previousPuzzle')}
          nextLabel={t.plain('nextPuzzle')}
          value={lesson.number}
          max={CAMPAIGN.length}
          onChange={(level) => app.choose({ level })}
        >
          <small>{t('puzzleOf', { number: lesson.number, count: CAMPAIGN.length })}</small>
          <strong>{title}</strong>
        </Stepper>
      )}
    </>
  );
}

export function LabPreview(): VNode {
  const app = useApp();
  const t = useLabWords();
  const lesson = lessonOf(app.choice.value);
  return (
    <>
      <div class="lab-crew">
        {(lesson ? robotsOf(lesson) : ROBOT_NAMES).map((robot) => (
          <Picture key={robot} name={`robot-lab/${robot}`} class="" />
        ))}
      </div>
      <p class="lab-brief">
        {lesson && <Stars count={starsOf(app.saves, lesson.id)} />}{' '}
        {lesson ? textOf(lesson, app.language.value).goal : t('aboutBench')}
      </p>
      {lesson && (
        <ul class="chips">
          <li>{t(`help ${app.choice.value.difficulty}`)}</li>
          <li class="record">{t('starCount', starTotals(app))}</li>
        </ul>
      )}
    </>
  );
}
