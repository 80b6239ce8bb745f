import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { QUEST_HERO } from '../../../../app/dice-duel/quest.slots';
import { nextHero } from '../../../../app/dice-duel/quest-progress';
import { language } from '../../../../app/words/translations';
import { DIFFICULTIES } from '../../../../domain/core/difficulty';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import type { HeroId } from '../../../../domain/dice-duel/quest/content/heroes';
import { heroesEarned, scoreOf } from '../../../../domain/dice-duel/quest/results';
import { POINTS_A_FIGHT } from '../../../../domain/dice-duel/quest/score-digits';
import type { QuestState } from '../../../../domain/dice-duel/quest/state';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { Picture } from '../../../../ui/picture';
import { useCommonWords } from '../../../../ui/words';
import { Facts, ResultDialog } from '../../../common/result-dialog';
import { QUEST_FOLDER } from './art';
import { DiceSheet } from './dice-sheet';
import { heroGoal } from './hero-goal';
import { DieFace, foePicture, Icon } from './pictures';
import { Trail } from './trail';
import { nameOf, useQuestWords } from './words';
import './result.css';

export function titleOf({ outcome, fight }: Extract<QuestState, { phase: 'over' }>): ComponentChildren {
  return useQuestWords.now()(outcome === 'won' ? 'runWon' : 'runLost', { foe: nameOf('foe', fight.foe) });
}

interface QuestResultProps {
  readonly state: QuestState;
  /** As they were when the run began. */
  readonly heroesBefore: readonly string[];
  readonly bestBefore: number | undefined;
  readonly onPlayAgain: () => void;
}

export function QuestResult({ state, heroesBefore, bestBefore, onPlayAgain }: QuestResultProps): VNode | undefined {
  const { saves, sound, navigation } = useApp();
  const [t, common] = [useQuestWords(), useCommonWords()];
  const { setup, hero, fightsWon, bestTurn, turns } = state;
  const earned = heroesEarned(state).filter((each) => !heroesBefore.includes(each));
  const [newest, goal, score] = [earned.at(-1), nextHero(saves), scoreOf(state)];
  useEffect(() => void (newest && sound.play(`${QUEST_FOLDER}/unlock`)), []);
  if (state.phase !== 'over') return undefined;

  const isWon = state.outcome === 'won';
  const harder = isWon ? DIFFICULTIES[DIFFICULTIES.indexOf(setup.difficulty) + 1] : undefined;
  const playAs = (other: HeroId) => (): void => {
    saves.entry(QUEST_HERO).set(other);
    navigation.play({ difficulty: setup.difficulty });
  };
  return (
    <ResultDialog
      class="quest-result"
      title={titleOf(state)}
      crest={
        isWon ? (
          <Picture name={`dice-duel/${setup.hero}`} class="glad" />
        ) : (
          <Picture name={foePicture(contentOf(state), state.fight.foe)} class="glad" />
        )
      }
      lead={
        newest && (
          <Button isDefault onPress={playAs(newest)}>
            {t('playAs', { hero: nameOf('hero', newest) })}
          </Button>
        )
      }
      onward={
        harder &&
        !newest && (
          <Button onPress={() => navigation.play({ difficulty: harder })}>
            {t('tryHarder', { difficulty: common.plain(harder) })}
          </Button>
        )
      }
      onPlayAgain={onPlayAgain}
      goal={
        goal
          ? heroGoal(goal)
          : harder && { picture: 'ui/trophy', text: () => t('winOn', { difficulty: common.plain(harder) }) }
      }
    >
      <div class="outcome-side">
        <Trail fightsWon={fightsWon} />
        <Facts
          items={[
            [
              t(bestBefore !== undefined && score > bestBefore ? 'newRecord' : 'score'),
              score.toLocaleString(language.value),
            ],
            [t('bestTurn'), bestTurn],
            [t('turns'), turns],
          ]}
        />
        <p class="about-score">{t('aboutScore', { count: POINTS_A_FIGHT.toLocaleString(language.value) })}</p>
        {newest && (
          <p class="badge">
            <Picture name={`dice-duel/${newest}`} class="icon glad" />{' '}
            {t('heroEarned', { count: earned.length, hero: earned.map((each) => nameOf('hero', each)).join(', ') })}
          </p>
        )}
      </div>
      <div
        class="build"
        role="img"
        aria-label={t.plain('build', { charms: hero.charms.map((charm) => nameOf('charm', charm)).join(', ') })}
      >
        <DiceSheet dice={hero.dice}>{(face, { side }) => <DieFace key={side} face={face} />}</DiceSheet>
        <p>
          {hero.charms.map((charm) => (
            <Icon key={charm} name={`charm-${charm}`} />
          ))}
        </p>
      </div>
    </ResultDialog>
  );
}
