import type { VNode } from 'preact';
import { endlessTally } from '../../app/robot-lab/endless-tally';
import { starsOf, starTotals } from '../../app/robot-lab/progress';
import { CHAPTERS } from '../../app/robot-lab/puzzle-list';
import { puzzlesIn } from '../../app/robot-lab/rooms';
import { DIFFICULTIES } from '../../domain/core/difficulty';
import { useApp } from '../../ui/app-context';
import { useCommonWords } from '../../ui/words';
import { HowTo } from '../common/how-to';
import { useFactoryWords } from './factory/words';
import { Stars } from './menu-panels';
import { textOf } from './puzzle-text';
import { useLabWords } from './words';

function EndlessRecords(): VNode {
  const { saves } = useApp();
  const [t, common] = [useFactoryWords(), useCommonWords()];
  return (
    <>
      <h3>{t('endless')}</h3>
      <div class="star-book">
        {DIFFICULTIES.map((difficulty) => {
          const { solved, atPar } = endlessTally(saves, difficulty);
          return (
            <div key={difficulty}>
              <strong>{common(difficulty)}</strong>
              <p>{t('endlessCount', { count: solved })}</p>
              <p>{t('endlessAtPar', { count: atPar })}</p>
            </div>
          );
        })}
      </div>
    </>
  );
}

export function Records(): VNode {
  const app = useApp();
  const [t, factory] = [useLabWords(), useFactoryWords()];
  return (
    <>
      <h3>{t('starCount', starTotals(app.saves))}</h3>
      <div class="star-book">
        {CHAPTERS.map((chapter) => (
          <div key={chapter}>
            <strong>{factory(`room ${chapter}`)}</strong>
            {puzzlesIn(chapter).map((puzzle) => (
              <p key={puzzle.id}>
                <Stars count={starsOf(app.saves, puzzle.id)} /> {textOf(puzzle).title}
              </p>
            ))}
          </div>
        ))}
      </div>
      <EndlessRecords />
    </>
  );
}

export function HowToPlay(): VNode {
  const [t, factory] = [useLabWords(), useFactoryWords()];
  return (
    <HowTo
      rules={[
        ['robot-lab/r2d2', t('ruleGoal')],
        ['robot-lab/c3po', t('ruleRobots')],
        ['robot-lab/alarm-magic', t('ruleAlarms')],
        ['robot-lab/card-if', factory('ruleIf')],
        ['robot-lab/card-again', factory('ruleAgain')],
        ['ui/star', t('ruleStars')],
        ['ui/map', factory('ruleRooms')],
        ['ui/die', factory('ruleEndless')],
        ['ui/pencil', factory('ruleMaker')],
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
