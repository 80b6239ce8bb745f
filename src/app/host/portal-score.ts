import { computed } from '@preact/signals';
import type { App } from '../app';
import { QUEST_SCORES } from '../dice-duel/quest.slots';
import { starsIn } from '../pacman/journey/progress';
import type { Portal } from '../ports';
import { starTotals } from '../robot-lab/progress';
import { attempt } from './attempt';

/** All the player's stars. DiceDuel has none, so alone it has its best Quest. */
function scoreOf({ saves, selection }: App): number {
  if (selection.gameNamed('pacman') || selection.gameNamed('robot-lab'))
    return starsIn(saves).count + starTotals(saves).count;
  return Math.max(0, ...saves.entries(QUEST_SCORES).map(([, score]) => score));
}

/** The score is read from the save, since the two must agree. */
export function reportScore(app: App, portal: Portal): void {
  let sent = 0;
  computed(() => (app.saves.isStored ? scoreOf(app) : 0)).subscribe((score) => {
    if (score <= sent) return;
    sent = score;
    void attempt(() => portal.sendScore?.(score));
  });
}
