import { DIRECTIONS } from '../../../domain/core/direction';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Boss } from '../../../domain/pacman/journey/boss';
import type { Journey } from '../../../domain/pacman/journey/journey';
import { Sprite } from '../../../engine/sprite';
import { isMotionReduced } from '../../../theme/look';
import type { Layer, LayerContext } from '../round-view';

/** The line of a boss's charge, the mark that it can be hit now, and what its crashes and hits set off. */
export class BossLayer implements Layer {
  private readonly chevrons: Sprite[] = [];
  private readonly target: Sprite;

  constructor(
    private readonly context: LayerContext,
    private readonly round: Journey,
    private readonly boss: Boss,
  ) {
    this.target = new Sprite(context.renderContext, 'pacman/aura', context.layers.tileSize * 4.6).setDepth(29);
    // A pale pill lies under each real one, to show that it will grow again.
    for (const cell of context.layers.spawns('pill'))
      new Sprite(context.renderContext, 'pacman/pill', context.layers.tileSize * 1.2)
        .copyPosition(context.layers.centreOf(cell))
        .setAlpha(0.4)
        .setDepth(6);
  }

  show(events: readonly PacmanEvent[]): void {
    const { effects, layers } = this.context;
    for (const event of events) {
      if (event.type !== 'boss-crash' && event.type !== 'boss-hit' && event.type !== 'boss-beaten') continue;
      const at = layers.centreOf(event.cell);
      const strength = { 'boss-crash': 1, 'boss-hit': 2, 'boss-beaten': 4 }[event.type];
      effects.burst(at, 'ui/star', 7 * strength, 2 * strength);
      effects.shake(0.1 * strength);
      if (strength === 1) continue;
      effects.ripple(at, 'pacman/wave', 5 * strength);
      effects.popUp(at, `${this.boss.hits} / ${this.round.tuning.bossHits}`, 'gold', 1.8);
    }
  }

  draw(timeMs: number): void {
    const { renderContext, layers, figures } = this.context;
    const { round, boss, chevrons } = this;
    const line = round.status === 'playing' ? boss.line : [];
    const angle = 90 * DIRECTIONS.indexOf(layers.plan.toScreen(boss.direction));
    while (chevrons.length < line.length)
      chevrons.push(new Sprite(renderContext, 'pacman/extras/danger', layers.tileSize).setDepth(19.5));
    for (const [index, chevron] of chevrons.entries()) {
      const cell = line[index];
      chevron.setVisible(cell !== undefined);
      if (cell !== undefined)
        chevron
          .copyPosition(layers.centreOf(cell))
          .setAngle(angle)
          .setAlpha(isMotionReduced.value ? 0.9 : 0.75 + 0.25 * Math.sin(timeMs / 90 - index));
    }
    const sprite = figures.ghosts.get(boss);
    const isOpen = round.status === 'playing' && round.players.some((_, player) => round.canHit(player));
    if (sprite)
      this.target
        .setVisible(isOpen)
        .copyPosition(sprite)
        .stretch(1 + 0.08 * Math.sin(timeMs / 110));
  }
}
