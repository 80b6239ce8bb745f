import type { Point } from '../../../domain/core/direction';
import { type Cell, type Grid, pointOf } from '../../../domain/pacman/level/maze';

/** In CSS pixels: the cell that a finger can hit, the least that is worth showing whole, and the most. */
const CELL = { zoomed: 30, fitting: 8, largest: 56 } as const;

/** Which part of the maze the board shows, and how large. All lengths are in the canvas's pixels. */
export class Viewport {
  size = 1;
  corner: Point = { x: 0, y: 0 };
  private maze: Grid = { width: 1, height: 1 };
  private room: Grid = { width: 1, height: 1 };

  /** `isFlipped` asks for the other zoom than the one that suits the maze. */
  fit(maze: Grid, room: Grid, pixelRatio: number, isFlipped: boolean, focus: Cell): void {
    const whole = Math.min(room.width / maze.width, room.height / maze.height, CELL.largest * pixelRatio);
    const isZoomed = whole < CELL.fitting * pixelRatio !== isFlipped;
    const size = Math.max(1, Math.floor(isZoomed ? Math.max(CELL.zoomed * pixelRatio, 1.5 * whole) : whole));
    const { x, y } = pointOf(maze, focus);
    if (size !== this.size)
      this.corner = { x: room.width / 2 - (x + 0.5) * size, y: room.height / 2 - (y + 0.5) * size };
    [this.maze, this.room, this.size] = [maze, room, size];
    this.pan(0, 0);
  }

  pan(x: number, y: number): void {
    const place = (at: number, spare: number): number =>
      Math.round(spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, at)));
    this.corner = {
      x: place(this.corner.x + x, this.room.width - this.maze.width * this.size),
      y: place(this.corner.y + y, this.room.height - this.maze.height * this.size),
    };
  }

  /** Scrolls until a cell and its neighbours are in view. */
  reveal(cell: Cell): void {
    const { x, y } = this.cornerOf(cell);
    const beyond = (at: number, length: number): number => {
      // Where there is no room for the neighbours, the two edges must not pull it to and fro.
      const margin = Math.min(this.size, (length - this.size) / 2);
      return Math.max(margin, Math.min(length - this.size - margin, at)) - at;
    };
    this.pan(beyond(x, this.room.width), beyond(y, this.room.height));
  }

  cornerOf(cell: Cell): Point {
    const { x, y } = pointOf(this.maze, cell);
    return { x: this.corner.x + x * this.size, y: this.corner.y + y * this.size };
  }

  /** The nearest cell, and whether the point lies on it. */
  cellAt(point: Point): { cell: Cell; isInside: boolean } {
    const [x, y] = [
      Math.floor((point.x - this.corner.x) / this.size),
      Math.floor((point.y - this.corner.y) / this.size),
    ];
    const [column, row] = [
      Math.max(0, Math.min(this.maze.width - 1, x)),
      Math.max(0, Math.min(this.maze.height - 1, y)),
    ];
    return { cell: row * this.maze.width + column, isInside: column === x && row === y };
  }
}
