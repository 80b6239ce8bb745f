import type { App } from '../../app/app';
import type { Player } from '../../app/bindings';
import { TurnMemory } from '../../app/turn-memory';
import { isDirection } from '../../domain/core/direction';
import type { Round, Steering } from '../../domain/pacman/round';
import type { PlayField } from '../../entities/pacman/play-field';

/** Listens for directions as they point on the screen, and gives each tick its wishes as they point in the maze. */
export function listenToPlayers(app: App, round: Round, field: PlayField): { wishes(): Steering; stop(): void } {
  // A lone player may use either player's controls.
  const owners: (Player | undefined)[] = round.players.length > 1 ? [0, 1] : [undefined];
  const seats = owners.map((owner) => ({ owner, turns: new TurnMemory(), hasSteered: false }));
  return {
    stop: app.input.listen(({ action, control, isRepeat }) => {
      const seat = seats[control.player ?? 0] ?? seats[0];
      if (!seat || !isDirection(action) || control.isSpare || !app.isUnderWay.value || app.pauses.any.value)
        return false;
      if (!isRepeat) seat.turns.remember(action);
      seat.hasSteered ||= !isRepeat;
      return true;
    }),
    wishes: () =>
      seats.map(({ owner, turns, hasSteered }, player) => {
        // A stick that still leans from the menu must not start the clock.
        const held = hasSteered ? app.input.heldDirections(owner) : [];
        const wish = turns.wish(held, field.plan.toScreen((round.players[player] ?? round.pacman).direction));
        return wish && field.plan.toMaze(wish);
      }),
  };
}
