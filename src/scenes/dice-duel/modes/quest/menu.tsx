import type { VNode } from 'preact';
import { QUEST_HERO } from '../../../../app/dice-duel/quest.slots';
import { bestScore, chosenHero, nextHero, openHeroes } from '../../../../app/dice-duel/quest-progress';
import { language } from '../../../../app/words/translations';
import { EDITIONS, LATEST_EDITION } from '../../../../domain/dice-duel/quest/content/editions';
import { idsOf } from '../../../../domain/dice-duel/quest/content/entry';
import { HEROES } from '../../../../domain/dice-duel/quest/content/heroes';
import { useApp } from '../../../../ui/app-context';
import { Picture } from '../../../../ui/picture';
import { Stepper } from '../../../../ui/rows';
import { actFolder } from './art';
import { HeroGoal } from './hero-goal';
import { nameOf, ruleOf, useQuestWords } from './words';
import './menu.css';

export function Preview(): VNode {
  const { saves, selection } = useApp();
  const t = useQuestWords();
  const [hero, goal, open] = [chosenHero(saves), nextHero(saves), openHeroes(saves)];
  const best = bestScore(saves, { hero, difficulty: selection.choice.value.difficulty });
  return (
    <>
      <div class="quest-preview">
        <Picture name={`${actFolder('woods')}/backdrop`} class="sky" />
        {idsOf(HEROES).map((each) => (
          <Picture
            key={each}
            name={`dice-duel/${each}`}
            class={each === hero ? 'chosen glad' : open.includes(each) ? '' : 'locked'}
          />
        ))}
      </div>

      <ul class="chips quest-chips">
        {open.length > 1 && <li>{ruleOf(EDITIONS[LATEST_EDITION], 'hero', hero)}</li>}
        {best === undefined && goal ? (
          <li>
            <HeroGoal hero={goal} />
          </li>
        ) : (
          <li class="record">
            {best === undefined ? t('noBest') : t('best', { score: best.toLocaleString(language.value) })}
          </li>
        )}
      </ul>
    </>
  );
}

export function Picker(): VNode {
  const { saves } = useApp();
  const t = useQuestWords();
  const [hero, open] = [chosenHero(saves), openHeroes(saves)];
  return (
    <Stepper
      label={t.plain('hero')}
      valueText={nameOf('hero', hero)}
      previousLabel={t.plain('previousHero')}
      nextLabel={t.plain('nextHero')}
      value={open.indexOf(hero) + 1}
      max={open.length}
      onChange={(picked) => saves.entry(QUEST_HERO).set(open[picked - 1] ?? hero)}
    >
      <small>{t('heroesEarned', { count: open.length, total: idsOf(HEROES).length })}</small>
      <strong>{nameOf('hero', hero)}</strong>
    </Stepper>
  );
}
