import type { PacmanEvent } from '../../domain/pacman/events';
import type { Round } from '../../domain/pacman/round';
import { coverWith, fitMaze, scrollFor } from '../../engine/pacman/tilemap/fit';
import { Plan } from '../../engine/pacman/tilemap/plan';
import type { Scene } from '../../engine/phaser';
import { type Area, pixelRatio } from '../../engine/screen-area';
import type { RenderContext } from '../../engine/sprite';
import { onNewLook, Textures } from '../../engine/textures';
import { MazeLayers } from './maze-layers';
import { type Extras, RoundView } from './round-view';

export interface FieldStyle extends Extras {
  /** The name of a colour token. */
  wallColour(): string;
  /** A frame of the picture of grounds. Without one, the maze floats. */
  readonly ground?: number;
  /** A backdrop covers its area, and never shakes. */
  readonly isBackdrop?: boolean;
}

/** Fits a round into the room that it is given. Pictures are never stretched: a new size draws them afresh. */
export class PlayField {
  plan: Plan;
  private upright: Plan;
  private readonly renderContext: RenderContext;
  private area?: Area;
  private view?: RoundView;
  private timeMs = 0;

  constructor(
    scene: Scene,
    private round: Round,
    private readonly style: FieldStyle,
  ) {
    this.renderContext = { scene, textures: new Textures(scene) };
    this.upright = new Plan(round.board.maze);
    this.plan = this.upright;
    onNewLook(scene, () => this.replace(this.round));
  }

  layOut(area: Area): void {
    const { round, style } = this;
    this.area = area;
    this.renderContext.scene.cameras.main.setViewport(area.x, area.y, area.width, area.height);
    if (this.upright.maze !== round.board.maze) this.upright = new Plan(round.board.maze);
    // A view that scrolled could follow only one of two players.
    const { tileSize, isTurned } = style.isBackdrop
      ? coverWith(this.upright, area)
      : fitMaze(this.upright, area, pixelRatio(), round.players.length === 1, style.ground !== undefined);
    if (this.view?.layers.tileSize !== tileSize || this.plan.isTurned !== isTurned) this.build(tileSize, isTurned);
  }

  /** Draws everything afresh, for this round. */
  replace(round: Round): void {
    this.round = round;
    this.view = undefined;
    if (this.area) this.layOut(this.area);
  }

  show(events: readonly PacmanEvent[]): void {
    if (this.view && this.view.board !== this.round.board) this.replace(this.round);
    this.view?.show(events);
  }

  draw(blend: number, timeMs: number): void {
    this.timeMs = timeMs;
    if (!this.view) return;
    this.view.draw(blend, timeMs);
    const { focus, layers, effects } = this.view;
    const jolt = this.style.isBackdrop ? { x: 0, y: 0 } : effects.jolt;
    const camera = this.renderContext.scene.cameras.main;
    camera.setScroll(
      scrollFor(focus.x, this.plan.width * layers.tileSize, camera.width) + Math.round(jolt.x),
      scrollFor(focus.y, this.plan.height * layers.tileSize, camera.height) + Math.round(jolt.y),
    );
    const { scrollX: x, scrollY: y, width, height } = camera;
    const scrolls = this.plan.width * layers.tileSize > width || this.plan.height * layers.tileSize > height;
    this.view.pointers.draw(scrolls && !this.style.isBackdrop ? { x, y, width, height } : undefined);
  }

  private build(tileSize: number, isTurned: boolean): void {
    const { scene, textures } = this.renderContext;
    for (const child of [...scene.children.list]) child.destroy();
    textures.clear();
    this.plan = isTurned ? new Plan(this.upright.maze, true) : this.upright;

    const layers = new MazeLayers(this.renderContext, this.plan, tileSize, this.style.wallColour(), this.style.ground);
    this.view = new RoundView(this.renderContext, this.round, layers, this.style);
    this.draw(1, this.timeMs);
  }
}
