import type { VNode } from 'preact';
import { bestScore, nextHero, openHeroes } from '../../../../app/dice-duel/quest-progress';
import { language } from '../../../../app/words/translations';
import { DIFFICULTIES } from '../../../../domain/core/difficulty';
import { TUNING } from '../../../../domain/dice-duel/quest/content/acts';
import { useApp } from '../../../../ui/app-context';
import { Picture } from '../../../../ui/picture';
import { useCommonWords } from '../../../../ui/words';
import { Rules } from '../../../common/how-to';
import { useDuelMenuWords } from '../../menu-words';
import { QUEST_FOLDER } from './art';
import { HeroGoal } from './hero-goal';
import { nameOf, useQuestWords } from './words';
import './pictures.css';

export function Records(): VNode {
  const { saves } = useApp();
  const common = useCommonWords();
  const goal = nextHero(saves);
  return (
    <>
      <table class="tallies">
        <thead>
          <tr>
            <th>{useDuelMenuWords()('quest')}</th>
            {DIFFICULTIES.map((difficulty) => (
              <th key={difficulty}>{common(difficulty)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {openHeroes(saves).map((hero) => (
            <tr key={hero}>
              <th scope="row">
                <Picture name={`dice-duel/${hero}`} /> {nameOf('hero', hero)}
              </th>
              {DIFFICULTIES.map((difficulty) => (
                <td key={difficulty}>
                  <b>{bestScore(saves, { hero, difficulty })?.toLocaleString(language.value) ?? '–'}</b>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {goal && <HeroGoal hero={goal} />}
    </>
  );
}

export function HowToPlay(): VNode {
  const t = useQuestWords();
  return (
    <Rules
      title={useDuelMenuWords()('quest')}
      rules={[
        [`${QUEST_FOLDER}/reroll`, t('ruleReroll')],
        [`${QUEST_FOLDER}/lock`, t('ruleCracks')],
        [`${QUEST_FOLDER}/road-foe`, t('ruleStrike')],
        ['dice-duel/sword', t('ruleRage', { count: TUNING.rageEvery })],
        [`${QUEST_FOLDER}/bag`, t('ruleRun')],
        ['ui/trophy', t('ruleScore')],
      ]}
    />
  );
}
