import type { VNode } from 'preact';
import { bestScore, nextHero, openHeroes } from '../../../../app/dice-duel/quest-progress';
import { language } from '../../../../app/words/translations';
import { DIFFICULTIES } from '../../../../domain/core/difficulty';
import { TUNING } from '../../../../domain/dice-duel/quest/content/acts';
import { useApp } from '../../../../ui/app-context';
import { Picture } from '../../../../ui/picture';
import { useCommonWords } from '../../../../ui/words';
import { HowTo, useHowToWords } from '../../../common/how-to';
import { useDuelControls } from '../../how-to';
import { useDuelMenuWords } from '../../menu-words';
import { QUEST_FOLDER } from './art';
import { HeroGoal } from './hero-goal';
import { nameOf } from './words';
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
  const t = useHowToWords();
  const scene = (pictures: string): string => pictures.replace(/[\w-]+/g, (name) => `${QUEST_FOLDER}/${name}`);
  return (
    <HowTo
      isDie={(picture) => picture.includes('/face-')}
      steps={[
        [scene('face-blank reroll face-sword-2'), t('reroll')],
        [scene('face-crack face-crack face-crack'), t('cracks')],
        [scene('face-sword-2 > face-shield'), t('strike')],
        [scene('face-sword-3 face-poison charm-clover'), t('rewards')],
        [scene('face-sword > face-sword-2'), t('rage', { count: TUNING.rageEvery })],
        [scene('road-boss'), t('questScore')],
      ]}
      controls={[...useDuelControls(), ['run', t('questReroll'), 'button'], ['undo', t('questDice'), 'button']]}
    />
  );
}
