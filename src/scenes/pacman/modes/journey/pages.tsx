import type { VNode } from 'preact';
import {
  countStars,
  isOpen,
  levelsOf,
  marksOn,
  numberOfLevel,
  STAR_KINDS,
  starsIn,
  WORLDS,
  worldOf,
} from '../../../../app/pacman/journey/progress';
import { useApp } from '../../../../ui/app-context';
import { HowTo, type Step, useHowToWords } from '../../../common/how-to';
import { useSteering } from '../../how-to';
import { LevelStars } from './island';
import { titleOfLevel, useJourneyWords } from './words';

export function Records(): VNode {
  const { saves } = useApp();
  const t = useJourneyWords();
  return (
    <div class="star-book">
      {WORLDS.map((world) => (
        <div key={world}>
          <h3>
            {t(`world ${world}`)} <small>{t('starCount', starsIn(saves, [world]))}</small>
          </h3>
          {levelsOf(world).map((level) => (
            <p key={level}>
              <span
                role="img"
                aria-label={t.plain('starCount', {
                  count: countStars(marksOn(saves, level)),
                  total: STAR_KINDS.length,
                })}
              >
                <LevelStars marks={marksOn(saves, level)} />
              </span>{' '}
              {isOpen(saves, level) ? titleOfLevel(level) : numberOfLevel(level)}
            </p>
          ))}
        </div>
      ))}
    </div>
  );
}

export function HowToPlay(): VNode {
  const { saves, selection } = useApp();
  const t = useHowToWords();
  const { mode, level } = selection.choice.value;
  const reached = Math.max(
    mode === 'journey' ? worldOf(level) : 1,
    ...WORLDS.filter((world) => levelsOf(world).some((each) => isOpen(saves, each))),
  );
  // Each later world brings one thing, which stays a surprise until then.
  const later: Step[] = [
    ['pacman/extras/sleeper > pacman/extras/follower', t('sleepers')],
    ['pacman/extras/key-1 > pacman/extras/gate-1', t('keys')],
    ['pacman/extras/lane pacman/extras/warp-1', t('lanes')],
    ['pacman/extras/moon pacman/extras/night-eyes', t('dark')],
  ];
  return (
    <HowTo
      steps={[
        ['pacman/player pacman/dot-icon pacman/dot-icon', t('eatAll')],
        ['pacman/smart-ghost > pacman/extras/heart', t('hearts')],
        ['pacman/pill > pacman/dumb-ghost', t('pill')],
        ['ui/star ui/star ui/star', t('threeStars')],
        ['pacman/extras/boss pacman/extras/danger', t('boss')],
        ...later.slice(0, reached - 1),
      ]}
      controls={[useSteering()]}
    />
  );
}
