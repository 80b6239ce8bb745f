import type { Direction } from '../../core/direction';
import type { Cell } from './maze';
import { type Paths, pacmanReach } from './paths';

/** An open cell on the maze's edge, and the way out of it. */
export interface TunnelMouth {
  readonly cell: Cell;
  readonly outward: Direction;
}

/** The two ends of each tunnel that Pacman can reach, left to right and then top to bottom. */
export function tunnelsOf(paths: Paths): (readonly [TunnelMouth, TunnelMouth])[] {
  const { width, height } = paths.maze;
  const isReached = pacmanReach(paths.maze);
  const mouths: TunnelMouth[] = [
    ...Array.from({ length: height }, (_, row) => ({ cell: row * width, outward: 'left' as const })),
    ...Array.from({ length: width }, (_, column) => ({ cell: column, outward: 'up' as const })),
  ];
  return mouths.flatMap((mouth) => {
    const cell = paths.next(mouth.cell, mouth.outward);
    return cell === undefined || !isReached(cell)
      ? []
      : [[mouth, { cell, outward: mouth.outward === 'left' ? 'right' : 'down' }] as const];
  });
}
