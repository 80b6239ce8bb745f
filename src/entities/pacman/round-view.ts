import type { Point } from '../../domain/core/direction';
import type { PacmanEvent } from '../../domain/pacman/events';
import type { Meeple } from '../../domain/pacman/meeple';
import type { Round } from '../../domain/pacman/round';
import { Effects } from '../../engine/effects';
import type { RenderContext } from '../../engine/sprite';
import { FigureSprites, type GhostViewMaker } from './figure-sprites';
import { ItemSprites } from './item-sprites';
import type { MazeLayers } from './maze-layers';
import { OffscreenPointers } from './offscreen-pointers';
import { TargetMarks } from './target-marks';

/** Effects never shrink below this share of the view, or they would be lost in a large maze. */
const SMALLEST_EFFECT = 1 / 24;

export interface LayerContext {
  readonly renderContext: RenderContext;
  readonly layers: MazeLayers;
  readonly effects: Effects;
  readonly figures: FigureSprites;
}

/** Shows things that only some modes have. Like the view, it is built from a round in any state. */
export interface Layer {
  /** After every tick. */
  show(events: readonly PacmanEvent[]): void;
  draw(timeMs: number): void;
}

/** What a mode adds to the picture. */
export interface Extras {
  /** The words that pop up for an event, if any. */
  popUp?(event: PacmanEvent): string | undefined;
  /** An earlier round whose players race along, translucent. */
  readonly rival?: Round;
  showsTargets?(): boolean;
  readonly makeGhost?: GhostViewMaker;
  makeLayers?(context: LayerContext): readonly Layer[];
}

/** Everything in one maze at one size. It can be built from a round in any state, and then follows it. */
export class RoundView {
  readonly board: Round['board'];
  readonly effects: Effects;
  private readonly figures: FigureSprites;
  private readonly items: ItemSprites;
  private readonly targets: TargetMarks;
  private readonly extraLayers: readonly Layer[];
  readonly pointers: OffscreenPointers;

  constructor(
    renderContext: RenderContext,
    private readonly round: Round,
    readonly layers: MazeLayers,
    private readonly extras: Extras,
  ) {
    const { width, height } = renderContext.scene.scale;
    this.board = round.board;
    this.effects = new Effects(renderContext, Math.max(layers.tileSize, Math.min(width, height) * SMALLEST_EFFECT));
    this.figures = new FigureSprites(renderContext, round, layers, extras.rival, extras.makeGhost);
    this.items = new ItemSprites(renderContext, round, layers);
    this.targets = new TargetMarks(renderContext, round, layers);
    this.pointers = new OffscreenPointers(renderContext, this.figures, layers.tileSize);
    this.extraLayers =
      extras.makeLayers?.({ renderContext, layers, effects: this.effects, figures: this.figures }) ?? [];
  }

  get focus(): Point {
    return this.figures.focus;
  }

  /** Call after every tick. */
  show(events: readonly PacmanEvent[]): void {
    for (const event of events) this.react(event);
    for (const layer of this.extraLayers) layer.show(events);
    this.figures.follow();
    this.items.follow();
  }

  draw(blend: number, timeMs: number): void {
    this.figures.draw(blend, timeMs);
    this.items.draw(timeMs);
    this.targets.draw(this.extras.showsTargets?.() ?? false);
    for (const layer of this.extraLayers) layer.draw(timeMs);
    this.effects.draw(timeMs);
  }

  private react(event: PacmanEvent): void {
    const { effects, layers, round } = this;
    const placeOf = ({ nearestCell }: Meeple): Point => layers.centreOf(nearestCell);
    const at =
      'cell' in event && event.cell !== undefined
        ? layers.centreOf(event.cell)
        : placeOf('ghost' in event ? event.ghost : 'pacman' in event ? event.pacman : round.pacman);
    const words = this.extras.popUp?.(event);
    if (words) effects.popUp(at, words, event.type === 'ghost-eaten' ? 'power' : 'pacman');
    switch (event.type) {
      case 'dot-eaten':
        effects.burst(at, 'pacman/crumb', 3, 0.7);
        break;
      case 'pill-appeared':
      case 'bonus-appeared':
        effects.ripple(at, 'pacman/wave', 7);
        break;
      case 'pill-eaten':
        effects.burst(at, 'pacman/pip', 10, 2.2);
        effects.ripple(at, 'pacman/wave', 9);
        break;
      case 'pill-destroyed':
        effects.burst(at, 'pacman/pip', 10, 1.1);
        break;
      case 'bonus-eaten':
      case 'extra-life':
        effects.burst(at, 'ui/star', 12, 2.2);
        break;
      case 'ghost-eaten': {
        const gone = round.ghosts.includes(event.ghost) ? undefined : this.figures.release(event.ghost);
        if (gone) effects.dissolve(gone);
        effects.burst(at, 'ui/spark', 12, 1.8);
        effects.shake(0.08);
        break;
      }
      case 'won':
      case 'cleared':
        effects.burst(at, 'ui/star', 26, 6);
        effects.burst(at, 'pacman/pip', 16, 3.5);
        for (const ghost of round.ghosts.slice(0, 8)) effects.burst(placeOf(ghost), 'ui/spark', 12, 1.8);
        break;
      case 'caught':
        effects.burst(at, 'ui/star', 12, 2.2);
        effects.shake(0.14);
        break;
    }
  }
}
