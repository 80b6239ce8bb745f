import type { Point } from '../../domain/core/direction';
import { isOver } from '../../domain/core/rules';
import type { Cell } from '../../domain/level/maze';
import type { PacmanEvent } from '../../domain/pacman/events';
import type { Ghost } from '../../domain/pacman/ghost';
import type { TimeTrial } from '../../domain/pacman/time-trial';
import { Effects } from '../../engine/effects';
import type { Easel } from '../../engine/sprite';
import { GhostSprite } from './ghost-sprite';
import type { MazeLayers } from './maze-layers';
import { PacmanHalo } from './pacman-halo';
import { PacmanSprite } from './pacman-sprite';
import { PillSprite } from './pill-sprite';

const DOTS_PER_POP_UP = 10;
/** Effects never shrink below this share of the view, or they would be lost in a large maze. */
const SMALLEST_EFFECT = 1 / 24;

/** Everything in the maze at one size. It can be built from a round in any state, and then follows its events. */
export class RoundView {
  private readonly hero: PacmanSprite;
  private readonly halo: PacmanHalo;
  private readonly ghosts: Map<Ghost, GhostSprite>;
  private readonly pills = new Map<Cell, PillSprite>();
  private readonly effects: Effects;

  constructor(
    private readonly easel: Easel,
    private readonly round: TimeTrial,
    readonly layers: MazeLayers,
    private readonly gulp: (() => string) | undefined,
  ) {
    const { board, pacman, ghosts } = round;
    const { width, height } = easel.scene.scale;
    this.effects = new Effects(easel, Math.max(layers.tileSize, Math.min(width, height) * SMALLEST_EFFECT));
    this.hero = new PacmanSprite(easel, pacman, layers);
    this.halo = new PacmanHalo(easel, round, layers);
    this.ghosts = new Map(ghosts.map((ghost) => [ghost, new GhostSprite(easel, ghost, layers)]));
    for (const cell of board.dotCells) if (!board.dots.has(cell)) layers.showDot(cell, false);
    for (const cell of layers.spawns('pill')) if (board.pills.has(cell)) this.addPill('pill', cell);
    if (board.greenPill !== undefined) this.addPill('green-pill', board.greenPill);
  }

  /** Where the player is looking. */
  get focus(): Point {
    return this.hero;
  }

  /** Call after every tick. */
  show(events: readonly PacmanEvent[]): void {
    this.hero.follow();
    for (const ghost of this.ghosts.values()) ghost.follow();
    for (const event of events) this.react(event);
  }

  draw(blend: number, timeMs: number): void {
    const { tick, power, status } = this.round;
    this.hero.draw(blend, tick + blend, power > 0);
    this.halo.draw(this.hero, timeMs);
    for (const ghost of this.ghosts.values()) ghost.draw(blend, timeMs, isOver(status) ? 0 : power);
    for (const pill of this.pills.values()) pill.draw(timeMs);
  }

  private react(event: PacmanEvent): void {
    const { effects, layers, hero } = this;
    switch (event.type) {
      case 'dot-eaten':
        layers.showDot(event.cell, false);
        effects.burst(layers.centreOf(event.cell), 'pacman/crumb', 3, 0.7);
        if (this.gulp && this.round.score % DOTS_PER_POP_UP === 0)
          effects.popUp(hero, String(this.round.score), 'pacman');
        break;
      case 'pill-appeared':
        this.addPill('green-pill', event.cell);
        effects.ripple(layers.centreOf(event.cell), 'pacman/wave', 7);
        break;
      case 'pill-eaten':
        this.removePill(event.cell, 2.2);
        effects.ripple(hero, 'pacman/wave', 9);
        break;
      case 'pill-destroyed':
        this.removePill(event.cell, 1.1);
        break;
      case 'ghost-eaten':
        this.dismiss(event.ghost);
        if (!this.gulp) break;
        effects.popUp(hero, event.withDot ? `${this.gulp()} +1` : this.gulp(), 'power');
        effects.shake(0.08);
        break;
      case 'won':
        hero.cheer();
        effects.burst(hero, 'ui/star', 26, 6);
        effects.burst(hero, 'pacman/pip', 16, 3.5);
        for (const ghost of [...this.ghosts.keys()]) this.dismiss(ghost);
        break;
      case 'lost':
        if (this.gulp) effects.shake(0.14);
        hero.faint(() => effects.burst(hero, 'ui/star', 12, 2.2));
        break;
      case 'started':
      case 'power-ended':
        break;
      default:
        event satisfies never;
    }
  }

  private addPill(kind: 'pill' | 'green-pill', cell: Cell): void {
    this.pills.set(cell, new PillSprite(this.easel, kind, cell, this.layers));
    this.layers.showDot(cell, false);
  }

  private removePill(cell: Cell, burstReach: number): void {
    this.pills.get(cell)?.destroy();
    this.pills.delete(cell);
    this.layers.showDot(cell, this.round.board.dots.has(cell));
    this.effects.burst(this.layers.centreOf(cell), 'pacman/pip', 10, burstReach);
  }

  private dismiss(ghost: Ghost): void {
    const sprite = this.ghosts.get(ghost);
    if (!sprite) return;
    this.ghosts.delete(ghost);
    this.effects.burst(sprite, 'ui/spark', 12, 1.8);
    sprite.vanish();
  }
}
