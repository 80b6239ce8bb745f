import type { App } from '../../../app/app';
import type { Player } from '../../../app/input/bindings';
import { TurnMemory } from '../../../app/pacman/turn-memory';
import { isDirection } from '../../../domain/core/direction';
import type { Round, Steering } from '../../../domain/pacman/round';
import type { PlayField } from '../../../entities/pacman/play-field';

/** Listens for directions as they point on the screen, and gives each tick its wishes as they point in the maze. */
export function listenToPlayers(
  app: App,
  round: Round,
  field: PlayField,
): { wishes(): Steering; hasBegun(): boolean; stop(): void } {
  // A lone player may use either player's controls.
  const owners: (Player | undefined)[] = round.players.length > 1 ? [0, 1] : [undefined];
  const players = owners.map((owner) => ({ owner, turns: new TurnMemory(), hasSteered: false }));
  return {
    stop: app.input.listen(({ action, control, isRepeat }) => {
      const controls = players[control.player ?? 0] ?? players[0];
      if (!controls || !isDirection(action) || control.isSpare || !app.round.isUnderWay.value || app.pauses.any.value)
        return false;
      if (!isRepeat) controls.turns.remember(action);
      controls.hasSteered ||= !isRepeat;
      return true;
    }),
    hasBegun: () => players.some(({ hasSteered }) => hasSteered),
    wishes: () =>
      players.map(({ owner, turns, hasSteered }, player) => {
        // A stick that is still held from the menu must not start the clock.
        const held = hasSteered && app.input.isAnyHeld ? app.input.heldDirections(owner) : [];
        const wish = turns.wish(held, field.plan.toScreen((round.players[player] ?? round.pacman).direction));
        return wish && field.plan.toMaze(wish);
      }),
  };
}
