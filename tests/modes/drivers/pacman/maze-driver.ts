// What the drivers of Pacman's modes share.
import { Bot } from '../../../../src/domain/pacman/bot';

export const playersFor = (seed) => (seed % 2 === 0 ? 2 : 1);

/** Bots steer for this many ticks. Then they stop, and are caught. */
export function botDriver(ticks) {
  return {
    *commands(round) {
      const bots = round.players.map((_, player) => new Bot(round, 0, player));
      while (true) yield round.tick < ticks ? bots.map((bot) => bot.steer()) : [];
    },
    // The physics world, the last step's events, and tables and searches that are kept only to save time.
    notState: ['contacts', 'events', 'distances', 'ways', 'exhausted', 'neighbours'],
  };
}
