import type { ComponentChildren, VNode } from 'preact';
import type { RobotName } from '../../domain/robot-lab/cards';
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

interface LabBriefProps {
  readonly robots: readonly RobotName[];
  readonly children: ComponentChildren;
}

/** The robots that take part, over a line on what there is to do. */
export function LabBrief({ robots, children }: LabBriefProps): VNode {
  return (
    <>
      <div class="lab-crew">
        {robots.map((robot) => (
          <Picture key={robot} name={`robot-lab/${robot}`} class="" />
        ))}
      </div>
      <p class="lab-brief">{children}</p>
    </>
  );
}
