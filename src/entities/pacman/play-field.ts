import type { PacmanEvent } from '../../domain/pacman/events';
import type { TimeTrial } from '../../domain/pacman/time-trial';
import type { Scene } from '../../engine/phaser';
import type { Easel } from '../../engine/sprite';
import { type Area, pixelRatio } from '../../engine/stage';
import { onNewLook, Textures } from '../../engine/textures';
import { coverWith, fitMaze, scrollFor } from '../../engine/tilemap/fit';
import { Plan } from '../../engine/tilemap/plan';
import { MazeLayers } from './maze-layers';
import { RoundView } from './round-view';

export interface FieldStyle {
  /** The name of a colour token. */
  readonly wallColour: string;
  /** What pops up over an eaten ghost. A backdrop has none: it shows no words, and covers its area. */
  readonly gulp?: () => string;
}

/** Fits a round into the room that it is given. Pictures are never stretched: a new size draws them afresh. */
export class PlayField {
  plan: Plan;
  private readonly upright: Plan;
  private readonly easel: Easel;
  private view?: RoundView;

  constructor(
    scene: Scene,
    private round: TimeTrial,
    private readonly style: FieldStyle,
  ) {
    this.easel = { scene, textures: new Textures(scene) };
    this.upright = new Plan(round.setup.maze);
    this.plan = this.upright;
    onNewLook(scene, () => this.view && this.build(this.view.layers.tileSize, this.plan.isTurned));
  }

  layOut(area: Area): void {
    this.easel.scene.cameras.main.setViewport(area.x, area.y, area.width, area.height);
    const { tileSize, isTurned } = this.style.gulp
      ? fitMaze(this.upright, area, pixelRatio())
      : coverWith(this.upright, area);
    if (this.view?.layers.tileSize !== tileSize || this.plan.isTurned !== isTurned) this.build(tileSize, isTurned);
  }

  /** Goes on with another round in the same maze. */
  replace(round: TimeTrial): void {
    this.round = round;
    if (this.view) this.build(this.view.layers.tileSize, this.plan.isTurned);
  }

  private build(tileSize: number, isTurned: boolean): void {
    const { scene, textures } = this.easel;
    scene.tweens.killAll();
    for (const child of [...scene.children.list]) child.destroy();
    textures.clear();
    this.plan = isTurned ? new Plan(this.upright.maze, true) : this.upright;
    const layers = new MazeLayers(this.easel, this.plan, tileSize, this.style.wallColour);
    this.view = new RoundView(this.easel, this.round, layers, this.style.gulp);
    this.draw(1, 0);
  }

  show(events: readonly PacmanEvent[]): void {
    this.view?.show(events);
  }

  draw(blend: number, timeMs: number): void {
    if (!this.view) return;
    this.view.draw(blend, timeMs);
    const { focus, layers } = this.view;
    const camera = this.easel.scene.cameras.main;
    camera.setScroll(
      scrollFor(focus.x, this.plan.width * layers.tileSize, camera.width),
      scrollFor(focus.y, this.plan.height * layers.tileSize, camera.height),
    );
  }
}
