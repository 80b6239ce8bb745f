import type { ComponentChildren, VNode } from 'preact';
import type { Journey } from '../../../../domain/pacman/journey/journey';

import { PacmanFooter } from '../../play/hud';
import type { Scoreboard } from '../../play/scoreboard';
import { useJourneyWords } from './words';

/** Every other level is won by its dots, so a boss's begins by saying that it is not. */
const OPENING_MS = 3000;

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
  const advice = scoreboard.timeMs.value < OPENING_MS ? 'ignoreDots' : (`weakness ${round.weakness}` as const);
  const text = t(isUrgent ? (round.weakness === 'pill' ? 'biteNow' : 'hitNow') : advice);
  return <PacmanFooter scoreboard={scoreboard} tip={tip} task={{ text, isUrgent }} />;
}
