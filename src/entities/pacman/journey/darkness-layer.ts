import { DIRECTIONS, type Point } from '../../../domain/core/direction';
import { isOver } from '../../../domain/core/rules';
import type { Ghost } from '../../../domain/pacman/ghost';
import type { Journey } from '../../../domain/pacman/journey/journey';
import { progress } from '../../../engine/motion';
import { SPAWN_SIZE } from '../../../engine/pacman/tilemap/tiles';
import { Image } from '../../../engine/phaser';
import { createCanvas } from '../../../engine/pictures';
import { markRepainted } from '../../../engine/redraw/changes';
import type { Rect } from '../../../engine/redraw/dirty-rects';
import { Sprite } from '../../../engine/sprite';
import { isMotionReduced, token } from '../../../theme/look';
import type { Layer, LayerContext } from '../round-view';

const KEY = 'darkness';
/** The mask is drawn small and scaled up, which is cheap and softens its edges. */
const MASK = { mostPixelsACell: 8, mostSide: 512 } as const;
const DARKNESS = 0.93;
/** In cells: everything is seen up to `clear`, and nothing beyond `dim`. */
const SIGHT = { clear: 2.2, dim: 4.2 } as const;
const FADE_MS = 350;
/** The glimmers change slowly, and each change draws the whole maze anew. */
const GLIMMER_STEP_MS = 125;

/** Copies a mask, from which whatever is drawn next is cut out. */
function beginErasing(context: CanvasRenderingContext2D, from: CanvasRenderingContext2D): void {
  Object.assign(context, { globalAlpha: 1, globalCompositeOperation: 'copy' });
  context.drawImage(from.canvas, 0, 0);
  context.globalCompositeOperation = 'destination-out';
}

/** Darkness over the maze, with holes for the players and glimmers for what lies in it. Ghosts in it show as eyes. */
export class DarknessLayer implements Layer {
  private readonly mask: CanvasRenderingContext2D;
  /** The maze's shape, in black. */
  private readonly shape: CanvasRenderingContext2D;
  /** The shape, less the glimmers. */
  private readonly glimmering: CanvasRenderingContext2D;
  private glimmerStep?: number;
  /** Where the players' lights were in the last frame. */
  private lit: Rect[] = [];
  private readonly light = createCanvas(64, 64);
  private readonly image: Image;
  private readonly eyes = new Map<Ghost, Sprite>();
  private readonly scale: number;
  /** From 0, lit, to 1. */
  private depth: number;
  private lastMs?: number;

  constructor(
    private readonly context: LayerContext,
    private readonly round: Journey,
  ) {
    const { renderContext, layers } = context;
    const { plan } = layers;
    const scale = Math.max(
      1,
      Math.min(MASK.mostPixelsACell, Math.floor(MASK.mostSide / Math.max(plan.width, plan.height))),
    );
    this.scale = scale;
    this.depth = Number(round.isDark);
    this.mask = createCanvas(plan.width * scale, plan.height * scale);
    this.shape = createCanvas(plan.width * scale, plan.height * scale);
    this.glimmering = createCanvas(plan.width * scale, plan.height * scale);
    this.shape.fillStyle = token('ink');
    for (let y = 0; y < plan.height; y++)
      for (let x = 0; x < plan.width; x++)
        if (plan.groundAt(x, y) !== 'outside') this.shape.fillRect(x * scale, y * scale, scale, scale);
    const glow = this.light.createRadialGradient(32, 32, (32 * SIGHT.clear) / SIGHT.dim, 32, 32, 32);
    glow.addColorStop(0, '#000');
    glow.addColorStop(1, '#0000');
    this.light.fillStyle = glow;
    this.light.fillRect(0, 0, 64, 64);
    renderContext.textures.add(KEY, this.mask.canvas);
    this.image = new Image(renderContext.scene, 0, 0, KEY)
      .setOrigin(0)
      .setScale(layers.tileSize / scale)
      .setDepth(19);
    renderContext.scene.add.existing(this.image);
  }

  show(): void {}

  draw(timeMs: number): void {
    const { round } = this;
    // The level ends in the light, and begins half lit, so that the player can learn the way.
    const wanted = isOver(round.status) ? 0 : round.status === 'ready' ? 0.7 : Number(round.isDark);
    const step = (timeMs - (this.lastMs ?? 0)) / FADE_MS;
    this.lastMs = timeMs;
    this.depth += Math.max(-step, Math.min(step, wanted - this.depth));
    this.image.setAlpha(DARKNESS * this.depth);
    if (this.depth > 0) this.paintMask(timeMs);
    this.hideGhosts();
  }

  private paintMask(timeMs: number): void {
    const { mask, image } = this;
    const { layers, figures } = this.context;
    const step = Math.floor(timeMs / GLIMMER_STEP_MS);
    if (step !== this.glimmerStep) {
      this.glimmerStep = step;
      this.paintGlimmers(timeMs);
      markRepainted({
        left: 0,
        top: 0,
        right: Math.round(image.displayWidth),
        bottom: Math.round(image.displayHeight),
      });
    }
    beginErasing(mask, this.glimmering);
    for (const rect of this.lit) markRepainted(rect);
    const reach = Math.ceil((SIGHT.dim + 1 / this.scale) * layers.tileSize) + 1;
    this.lit = Array.from(figures.heroes.values(), ({ sprite }) => {
      this.shine(mask, sprite, SIGHT.dim, 1);
      const [x, y] = [Math.round(sprite.x), Math.round(sprite.y)];
      return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
    });
    for (const rect of this.lit) markRepainted(rect);
    image.frame.source.update();
  }

  private paintGlimmers(timeMs: number): void {
    const { glimmering } = this;
    const { board } = this.round;
    const { layers } = this.context;
    const twinkle = isMotionReduced.value ? 0 : 0.22;
    beginErasing(glimmering, this.shape);
    for (const cell of board.dots.keys())
      this.shine(glimmering, layers.centreOf(cell), 0.3, 0.42 + twinkle * Math.sin(timeMs / 380 + cell * 2.4));
    for (const kind of ['pill', 'green-pill', 'key'] as const)
      for (const cell of board.itemsOf(kind).keys()) this.shine(glimmering, layers.centreOf(cell), 1, 0.85);
  }

  private shine(onto: CanvasRenderingContext2D, { x, y }: Point, cells: number, alpha: number): void {
    const [radius, zoom] = [cells * this.scale, this.scale / this.context.layers.tileSize];
    onto.globalAlpha = alpha;
    onto.drawImage(this.light.canvas, x * zoom - radius, y * zoom - radius, 2 * radius, 2 * radius);
  }

  private hideGhosts(): void {
    const { renderContext, layers, figures } = this.context;
    for (const [ghost, eyes] of this.eyes) {
      if (figures.ghosts.has(ghost)) continue;
      eyes.destroy();
      this.eyes.delete(ghost);
    }
    for (const [ghost, sprite] of figures.ghosts) {
      const nearest = Math.min(
        ...[...figures.heroes.values()].map((hero) => Math.hypot(hero.sprite.x - sprite.x, hero.sprite.y - sprite.y)),
      );
      const hidden = this.depth * progress(nearest / layers.tileSize, SIGHT.clear, SIGHT.dim - SIGHT.clear);
      const size = layers.tileSize * (ghost.kind === 'boss' ? 3 : SPAWN_SIZE);
      const eyes = this.eyes.get(ghost) ?? new Sprite(renderContext, 'pacman/extras/night-eyes', size).setDepth(33);
      this.eyes.set(ghost, eyes);
      eyes
        .setVisible(sprite.visible)
        .copyPosition(sprite)
        .setAlpha(hidden * sprite.alpha);
      eyes.setFrame(DIRECTIONS.indexOf(layers.plan.toScreen(ghost.direction)));
      sprite.alpha *= 1 - hidden;
    }
  }
}
