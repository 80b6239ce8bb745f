import type { VNode } from 'preact';
import { FIGHTS, FIGHTS_PER_ACT } from '../../../../domain/dice-duel/quest/content/acts';
import type { Progress } from '../../../../domain/dice-duel/quest/state';
import { Icon } from './pictures';
import { useQuestWords } from './words';

import './trail.css';

/** The nine fights in a row, with those that are won. */
export function Trail({ fightsWon }: Pick<Progress, 'fightsWon'>): VNode {
  const label = useQuestWords().plain('fightsWonOf', { count: fightsWon, total: FIGHTS });
  return (
    <span class="quest-trail" role="img" aria-label={label}>
      {Array.from({ length: FIGHTS }, (_, fight) => (
        <span key={fight} class={fight < fightsWon ? 'won' : fight === fightsWon ? 'here' : ''}>
          {(fight + 1) % FIGHTS_PER_ACT === 0 && <Icon name="road-boss" class="" />}
        </span>
      ))}
    </span>
  );
}
