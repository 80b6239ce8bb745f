import { DIRECTIONS, type Point } from '../../../domain/core/direction';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Item } from '../../../domain/pacman/level/contacts';
import type { Round } from '../../../domain/pacman/round';
import type { TrainRound } from '../../../domain/pacman/train/train-round';
import { mix } from '../../../engine/motion';
import { Sprite } from '../../../engine/sprite';
import { isMotionReduced } from '../../../theme/look';
import type { Layer, LayerContext } from '../round-view';

const SLEEPER_CELLS = 1.55;
const BREATH_MS = 700;
/** Every so many followers, the count pops up. */
const COUNT_EVERY = 10;

/** Sleepers in their beds, the bubble around a player who is safe, and what happens when a train is eaten. */
export class TrainLayer implements Layer {
  private readonly sleepers = new Map<Item, Sprite>();
  private readonly shields: readonly Sprite[];
  private changesShown = -1;

  constructor(
    private readonly context: LayerContext,
    private readonly round: TrainRound,
    /** What pops up when a whole train has been eaten. */
    private readonly cheer = ({ points }: { points: number; count: number }): string => `+${points}`,
  ) {
    const { renderContext, layers } = context;
    this.shields = round.players.map(() =>
      new Sprite(renderContext, 'pacman/extras/shield', layers.tileSize * 2.1).setDepth(32),
    );
    this.show([]);
  }

  show(events: readonly PacmanEvent[]): void {
    for (const event of events) this.react(event);
    const { board } = this.round;
    if (board.changes.length === this.changesShown) return;
    this.changesShown = board.changes.length;
    const { renderContext, layers } = this.context;
    for (const [item, sprite] of this.sleepers) {
      if (board.has(item)) continue;
      sprite.destroy();
      this.sleepers.delete(item);
    }
    for (const item of board.itemsOf('sleeper').values()) {
      if (this.sleepers.has(item)) continue;
      const sprite = new Sprite(renderContext, 'pacman/extras/sleeper', layers.tileSize * SLEEPER_CELLS);
      this.sleepers.set(item, sprite.copyPosition(layers.centreOf(item.cell)).setDepth(12));
    }
  }

  draw(timeMs: number): void {
    const { round } = this;
    for (const [{ cell }, sprite] of this.sleepers) sprite.setFrame(Math.floor(timeMs / BREATH_MS + cell * 0.37) % 2);
    for (const [player, pacman] of round.players.entries()) {
      const ticks = round.status === 'playing' ? (round.safeTicks[player] ?? 0) : 0;
      const hero = this.context.figures.heroes.get(pacman)?.sprite;
      // It shrinks away in its last half second.
      if (hero)
        this.shields[player]
          ?.setVisible(ticks > 0)
          .copyPosition(hero)
          .stretch(Math.min(1, 0.5 + ticks / 60));
    }
  }

  private react(event: PacmanEvent): void {
    const { effects, layers, figures } = this.context;
    switch (event.type) {
      case 'woke':
        effects.popUp(layers.centreOf(event.cell), '!', 'text');
        break;
      case 'dozed-off':
        effects.burst(layers.centreOf(event.cell), 'ui/spark', 2, 0.9);
        break;
      case 'hurt': {
        const at = layers.centreOf(event.pacman.nearestCell);
        effects.burst(at, 'pacman/extras/heart', 7, 2.4);
        effects.shake(0.22);
        break;
      }
      case 'follower-eaten': {
        const { ghost, count } = event;
        const [at, sprite] = [layers.centreOf(ghost.nearestCell), figures.release(ghost)];
        const heat = Math.min(1, count / 30);
        if (sprite) effects.dissolve(sprite);
        effects.burst(at, count % 2 === 0 ? 'ui/spark' : 'ui/star', 4, mix(1.6, 4, heat));
        effects.shake(mix(0.03, 0.13, heat));
        if (count % COUNT_EVERY > 0) break;
        effects.popUp(at, `${count}!`, 'power', mix(1.2, 2, heat));
        effects.ripple(at, 'pacman/wave', mix(4, 9, heat));
        break;
      }
      case 'train-eaten': {
        const [at, heat] = [layers.centreOf(event.pacman.nearestCell), Math.min(1, event.count / 40)];
        effects.popUp(this.keptInside(at), this.cheer(event), 'gold', mix(1.4, 3, heat));
        effects.burst(at, 'ui/star', Math.round(mix(8, 32, heat)), mix(3, 9, heat));
        effects.ripple(at, 'pacman/wave', mix(8, 16, heat));
        effects.shake(mix(0.1, 0.3, heat));
        break;
      }
    }
  }

  /** Far enough from the maze's edges for a large number to rise in. */
  private keptInside({ x, y }: Point): Point {
    const { plan, tileSize } = this.context.layers;
    const within = (at: number, cells: number): number => Math.max(4 * tileSize, Math.min((cells - 4) * tileSize, at));
    return { x: within(x, plan.width), y: within(y, plan.height) };
  }
}

/** A flame behind each player, for as long as `heatOf` gives more than 0. */
export function cometLayer(
  { renderContext, layers, figures }: LayerContext,
  round: Round,
  heatOf: (player: number) => number,
): Layer {
  const comets = round.players.map(() =>
    new Sprite(renderContext, 'pacman/extras/comet', layers.tileSize * 3).setDepth(19),
  );
  return {
    show: () => undefined,
    draw(timeMs) {
      for (const [player, pacman] of round.players.entries()) {
        const [hero, heat] = [figures.heroes.get(pacman)?.sprite, round.status === 'playing' ? heatOf(player) : 0];
        if (!hero) continue;
        comets[player]
          ?.setVisible(heat > 0)
          .copyPosition(hero)
          .setAlpha(Math.min(1, heat))
          .stretch(1 + (isMotionReduced.value ? 0 : 0.06 * Math.sin(timeMs / 45)), 1)
          .setAngle(90 * DIRECTIONS.indexOf(layers.plan.toScreen(pacman.direction)));
      }
    },
  };
}
