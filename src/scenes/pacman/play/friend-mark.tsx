import type { ComponentChildren, VNode } from 'preact';
import { usePacmanWords } from '../words';
import type { Friend } from './race-verdict';

interface FriendMarkProps {
  readonly friend: Friend;
  readonly isMissed?: boolean;
  /** The friend's time or score. */
  readonly children: ComponentChildren;
}

/** Stands beside the clock or the score during a race. */
export function FriendMark({ friend: { speed = 100 }, isMissed, children }: FriendMarkProps): VNode {
  const t = usePacmanWords();
  return (
    <span class={isMissed ? 'time-to-beat missed' : 'time-to-beat'}>
      <small>{speed < 100 ? t('friendAtSpeed', { speed }) : t('friend')}</small> <b>{children}</b>
    </span>
  );
}
