import type { Item } from '../../domain/pacman/level/contacts';
import type { Round } from '../../domain/pacman/round';
import { SPAWN_SIZE } from '../../engine/pacman/tilemap/tiles';
import { type RenderContext, Sprite } from '../../engine/sprite';
import type { MazeLayers } from './maze-layers';
import { bonusFrame } from './pictures';

/** Pills lie in the corners, so a frame in which they change must show nearly the whole maze anew. Their slow pulse needs few. */
const PULSE_STEP_MS = 1000 / 20;

/** Shows what lies on the board: dots as tiles, and the rest as sprites. It follows the board forwards and back. */
export class ItemSprites {
  private readonly sprites = new Map<Item, Sprite>();
  /** The board's changes that are on show. */
  private readonly shown: Item[] = [];

  constructor(
    private readonly renderContext: RenderContext,
    private readonly round: Round,
    private readonly layers: MazeLayers,
  ) {
    for (const cell of layers.spawns('pill')) this.refresh(round.board.pills.get(cell));
    this.follow();
  }

  follow(): void {
    const { changes } = this.round.board;
    if (changes.length === this.shown.length) return;
    while (this.shown.length > changes.length) this.refresh(this.shown.pop());
    for (const item of changes.slice(this.shown.length)) {
      this.shown.push(item);
      this.refresh(item);
    }
  }

  draw(timeMs: number): void {
    const beat = Math.floor(timeMs / PULSE_STEP_MS) * PULSE_STEP_MS;
    for (const sprite of this.sprites.values())
      sprite.stretch(1 + 0.12 * Math.sin(beat / 150)).setAngle(10 * Math.sin(beat / 420));
  }

  private refresh(item: Item | undefined): void {
    if (!item) return;
    const { round, layers, sprites } = this;
    const { kind, cell } = item;
    layers.showDot(cell, round.board.dots.has(cell) && round.board.greenPill !== cell);
    sprites.get(item)?.destroy();
    sprites.delete(item);
    // Keys and sleepers belong to the layers of the modes that have them.
    if (kind === 'dot' || kind === 'key' || kind === 'sleeper' || !round.board.has(item)) return;
    const sprite = new Sprite(this.renderContext, `pacman/${kind}`, layers.tileSize * SPAWN_SIZE);
    if (kind === 'bonus') sprite.setFrame(bonusFrame(round.bonusPoints));
    sprites.set(item, sprite.copyPosition(layers.centreOf(cell)).setDepth(10));
  }
}
