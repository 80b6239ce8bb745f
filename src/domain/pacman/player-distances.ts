import type { Cell } from './level/maze';
import type { Distances } from './level/paths';
import type { Pacman } from './pacman';

/** How far each cell is from the nearest player. One search serves all ghosts until a player reaches another cell. */
export class PlayerDistances {
  private last?: { readonly key: number; readonly distances: Distances };

  constructor(private readonly search: (cells: readonly Cell[]) => Distances) {}

  to(players: readonly Pacman[]): Distances {
    const key = players.reduce((sum, { nearestCell }) => sum * 2 ** 20 + nearestCell, 1);
    if (this.last?.key !== key)
      this.last = { key, distances: this.search(players.map(({ nearestCell }) => nearestCell)) };
    return this.last.distances;
  }

  /** For when the ways change, as when a gate opens. */
  forget(): void {
    this.last = undefined;
  }
}
