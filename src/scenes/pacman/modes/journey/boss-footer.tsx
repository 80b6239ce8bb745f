import type { ComponentChildren, VNode } from 'preact';
import type { Journey } from '../../../../domain/pacman/journey/journey';

import { PacmanFooter } from '../../play/hud';
import type { Scoreboard } from '../../play/scoreboard';
import { useJourneyWords } from './words';

interface BossFooterProps {
  readonly round: Journey;
  readonly scoreboard: Scoreboard;
  readonly tip?: () => ComponentChildren;
}

/** Says how to hit the boss for the whole fight, and calls out the moments when a touch would. */
export function BossFooter({ round, scoreboard, tip }: BossFooterProps): VNode {
  const t = useJourneyWords();
  // Reading the clock makes it look again ten times a second.
  const isUrgent = scoreboard.timeMs.value > 0 && round.players.some((_, player) => round.canHit(player));
  const text = t(isUrgent ? (round.weakness === 'pill' ? 'biteNow' : 'hitNow') : `weakness ${round.weakness}`);
  return <PacmanFooter scoreboard={scoreboard} tip={tip} task={{ text, isUrgent }} />;
}
