import type { Cell } from '../../domain/level/maze';
import { type Easel, Sprite } from '../../engine/sprite';
import { SPAWN_SIZE } from '../../engine/tilemap/tiles';
import type { MazeLayers } from './maze-layers';

export class PillSprite extends Sprite {
  constructor(easel: Easel, kind: 'pill' | 'green-pill', cell: Cell, layers: MazeLayers) {
    super(easel, `pacman/${kind}`, layers.tileSize * SPAWN_SIZE);
    this.copyPosition(layers.centreOf(cell)).setDepth(10);
  }

  draw(timeMs: number): void {
    this.stretch(1 + 0.12 * Math.sin(timeMs / 150)).setAngle(10 * Math.sin(timeMs / 420));
  }
}
