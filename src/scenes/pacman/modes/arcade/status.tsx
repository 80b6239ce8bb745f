import { Score } from '../../play/score';
import './arcade.css';
import type { VNode } from 'preact';
import type { Arcade } from '../../../../domain/pacman/arcade/arcade';
import { Picture } from '../../../../ui/picture';
import { BonusPicture } from '../../play/bonus-picture';
import type { Scoreboard } from '../../play/scoreboard';
import { usePacmanWords } from '../../words';

interface StatusProps {
  readonly scoreboard: Scoreboard<Arcade>;
}

/** More lives than this are as good as endless, which only Practice has. */
const MOST_LIVES_SHOWN = 9;

function Lives({ scoreboard }: StatusProps): VNode {
  const t = usePacmanWords();
  const { lives, level, bonusPoints } = scoreboard.round;
  return (
    <div class="lives" data-changes={scoreboard.changes.value}>
      <b>
        <BonusPicture points={bonusPoints} /> {t('level', { level })}
      </b>
      {lives > MOST_LIVES_SHOWN ? (
        <span>{t('practice')}</span>
      ) : (
        <span role="img" aria-label={t.plain('lives', { count: lives })}>
          {Array.from({ length: lives }, (_, life) => (
            <Picture key={life} name="pacman/player" />
          ))}
        </span>
      )}
    </div>
  );
}

export function ArcadeStatus({ scoreboard }: StatusProps): VNode {
  return (
    <>
      <Lives scoreboard={scoreboard} />
      <Score scoreboard={scoreboard} />
    </>
  );
}
