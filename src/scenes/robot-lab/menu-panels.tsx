import type { VNode } from 'preact';
import { ROBOT_NAMES } from '../../domain/robot-lab/cards';
import { Picture } from '../../ui/picture';
import { useLabMenuWords } from './menu-words';

export function Stars({ count }: { readonly count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={useLabMenuWords().plain('starsWon', { count })}>
      {[1, 2].map((star) => (
        <Picture key={star} name="ui/star" class={star <= count ? 'icon' : 'icon unearned'} />
      ))}
    </span>
  );
}

export function LabCrew(): VNode {
  return (
    <div class="lab-crew">
      {ROBOT_NAMES.map((robot) => (
        <Picture key={robot} name={`robot-lab/${robot}`} class="" />
      ))}
    </div>
  );
}
