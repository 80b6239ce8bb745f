import { awardBadges } from '../../src/app/badges/award';
import { BADGES_EARNED } from '../../src/app/badges/badges.slots';
import { findMode } from '../../src/modes/all-modes';
import { testApp } from './apps';

/** An app that awards badges. `earned` waits for what is due, and lists the ids. */
export function badgeApp(store = undefined, { app } = testApp(store)) {
  awardBadges(app);
  const begin = (mode, { kind = 'play', difficulty = 'normal' } = {}) => {
    const game = ['pacman', 'dice-duel', 'robot-lab'].find((each) => findMode(each, mode));
    app.round.begin({ name: { game, mode, difficulty }, kind });
    return findMode(game, mode);
  };
  return {
    app,
    saves: app.saves,
    begin,
    /** Publishes these events of the rules in a new round, as its scene would. */
    tell(mode, events, options = undefined) {
      const { game } = begin(mode, options);
      for (const event of events) app.round.publish({ type: mode === 'quest' ? mode : game, event });
    },
    async earned() {
      await Promise.resolve();
      return app.saves.entries(BADGES_EARNED).map(([id]) => id);
    },
  };
}
