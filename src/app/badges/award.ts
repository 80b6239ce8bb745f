import { batch, computed } from '@preact/signals';
import type { App } from '../app';
import type { RoundName } from '../host/messages';
import type { PlayEvent } from '../round/play-events';
import { withEntry } from '../saves/slot';
import { ALL_BADGES, BADGES_OF } from './all-badges';
import type { Badge, Reach } from './badge';
import { BADGE_PROGRESS, BADGES_EARNED } from './badges.slots';
import { isEarned, progressOf } from './progress';

type Needs = Pick<App, 'saves' | 'events'>;

function awardDue({ saves, events }: Needs): void {
  const due = ALL_BADGES.filter((badge) => !isEarned(saves, badge) && progressOf(saves, badge) >= (badge.goal ?? 1));
  if (due.length === 0) return;
  batch(() => {
    saves.change((save) => due.reduce((next, { id }) => withEntry(next, BADGES_EARNED, id, 1), save));
    events.badges.value = [...events.badges.peek(), ...due.map(({ id }) => id)];
  });
}

/** Turns events into stored progress, with fresh judges for each round. */
function judgeRounds({ saves }: Needs): (event: PlayEvent) => void {
  let round: RoundName | undefined;
  let judges: { readonly badge: Badge; readonly judge: (event: PlayEvent) => Reach }[] = [];
  return (event) => {
    // The events of one round share one name object.
    if (event.round !== round) {
      round = event.round;
      judges = (BADGES_OF[round.game] ?? []).flatMap((badge) =>
        badge.inRound && badge.modes.includes(event.round.mode) && !isEarned(saves, badge)
          ? { badge, judge: badge.inRound() }
          : [],
      );
    }
    for (const { badge, judge } of judges) {
      const reach = Math.min(Number(judge(event)), badge.goal ?? 1);
      if (reach === 0) continue;
      const stored = saves.entry(BADGE_PROGRESS, badge.id);
      if (reach > (stored.get() ?? 0)) stored.update((best = 0) => Math.max(best, reach));
    }
  };
}

/** Awards what play has earned since the page opened, and what the save proves, now and after every change. */
export function awardBadges(needs: Needs): void {
  needs.events.listenFromStart(judgeRounds(needs));
  const saved = computed(() => needs.saves.all);
  // Once the change that is under way is complete.
  saved.subscribe(() => queueMicrotask(() => awardDue(needs)));
}
