import { DIRECTIONS } from '../../../domain/core/direction';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Journey } from '../../../domain/pacman/journey/journey';
import { gateBit, keyBit, LANES } from '../../../domain/pacman/level/journey-tiles';
import { type Cell, TILE_KINDS, type TileKind } from '../../../domain/pacman/level/maze';
import { SPAWN_SIZE } from '../../../engine/pacman/tilemap/tiles';
import { Sprite } from '../../../engine/sprite';
import { isMotionReduced } from '../../../theme/look';
import type { Layer, LayerContext } from '../round-view';

const FLOW_MS = 90;
const LANE_FRAMES = 4;

/** Keys, gates, lanes, warps and the moon, from the converter's spawn objects. */
export class PiecesLayer implements Layer {
  /** Keys and gates go when they are used. */
  private readonly keys = new Map<Cell, Sprite>();
  private readonly gates = new Map<Cell, Sprite>();
  private readonly lanes: Sprite[] = [];
  private readonly warps: Sprite[] = [];

  constructor(
    private readonly context: LayerContext,
    round: Journey,
  ) {
    const { renderContext, layers } = context;
    const spritesOf = (kind: TileKind, picture: string, cells: number, depth: number): [Cell, Sprite][] =>
      layers
        .spawns(kind)
        .map((cell) => [
          cell,
          new Sprite(renderContext, `pacman/extras/${picture}`, layers.tileSize * cells)
            .copyPosition(layers.centreOf(cell))
            .setDepth(depth),
        ]);
    for (const kind of TILE_KINDS) {
      const lane = LANES[kind];
      if (lane) {
        const angle = 90 * DIRECTIONS.indexOf(layers.plan.toScreen(lane));
        this.lanes.push(...spritesOf(kind, 'lane', 1, 5).map(([, sprite]) => sprite.setAngle(angle)));
      } else if (kind.startsWith('warp'))
        this.warps.push(...spritesOf(kind, kind, SPAWN_SIZE, 8).map(([, sprite]) => sprite));
      else if (kind === 'moon') spritesOf(kind, kind, SPAWN_SIZE, 8);
      else if (gateBit(kind) & ~round.keys)
        for (const [cell, sprite] of spritesOf(kind, kind, SPAWN_SIZE, 11)) this.gates.set(cell, sprite);
      else if (keyBit(kind))
        for (const [cell, sprite] of spritesOf(kind, kind, SPAWN_SIZE, 11))
          this.keys.set(cell, sprite.setVisible(round.board.itemsOf('key').has(cell)));
    }
  }

  show(events: readonly PacmanEvent[]): void {
    const { effects, layers } = this.context;
    for (const event of events) {
      if (event.type !== 'key-taken' && event.type !== 'gate-opened' && event.type !== 'warped') continue;
      const at = layers.centreOf(event.cell);
      const sprites = event.type === 'key-taken' ? this.keys : this.gates;
      const used = sprites.get(event.cell);
      sprites.delete(event.cell);
      if (used) effects.dissolve(used);
      effects.burst(at, event.type === 'warped' ? 'ui/spark' : 'ui/star', 9, 2);
      // A gate may open far from where the player is looking.
      effects.ripple(at, 'pacman/wave', event.type === 'gate-opened' ? 8 : 4);
    }
  }

  draw(timeMs: number): void {
    const beat = isMotionReduced.value ? 0 : timeMs;
    for (const lane of this.lanes) lane.setFrame(Math.floor(beat / FLOW_MS) % LANE_FRAMES);
    for (const warp of this.warps) warp.setAngle(beat / 9);
    for (const key of this.keys.values())
      key.setAngle(12 * Math.sin(beat / 260)).stretch(1 + 0.08 * Math.sin(beat / 170));
  }
}
