import type { Direction } from '../../domain/core/direction';
import type { Pacman } from '../../domain/pacman/pacman';
import type { Round } from '../../domain/pacman/round';
import { easeOut, hump, progress } from '../../engine/motion';
import type { RenderContext } from '../../engine/sprite';
import { isMotionReduced } from '../../theme/look';
import type { MazeLayers } from './maze-layers';
import { MeepleSprite } from './meeple-sprite';
import { playerPicture } from './pictures';

/** The frames of pacman/player: four from a wide open to a shut mouth, then two faces. */
const CHOMP = [3, 2, 1, 0, 0, 1, 2, 3];
const FRAME = { resting: 1, caught: 4, cheering: 5 } as const;
/** Facing left is mirrored and not turned, so that his eye stays on top. */
const ANGLE: Readonly<Record<Direction, number>> = { right: 0, down: 90, left: 0, up: -90 };
/** Chomping faster than this is a blur. */
const FASTEST_CHOMP_TICKS = 11;
const [GASP_MS, SPIN_MS, HOP_MS] = [320, 520, 460];
const LAG = 0.45;

export class PacmanSprite extends MeepleSprite<Pacman> {
  /** When he was caught, or cleared the maze. */
  private posingSinceMs?: number;

  constructor(
    renderContext: RenderContext,
    pacman: Pacman,
    private readonly round: Round,
    layers: MazeLayers,
  ) {
    super(renderContext, playerPicture(round.players.indexOf(pacman)), pacman, layers);
    // Above the ghosts, or one that passes through him would seem to wear his bubble.
    this.setDepth(31.5);
  }

  draw(blend: number, timeMs: number): void {
    const { round, figure } = this;
    this.glide(blend);
    this.posingSinceMs = figure.isCaught || round.isCleared ? (this.posingSinceMs ?? timeMs) : undefined;
    if (this.posingSinceMs !== undefined) {
      this.setAngle(0).setFlipX(false).setAlpha(1);
      if (figure.isCaught) this.faint(timeMs - this.posingSinceMs);
      else this.cheer(timeMs - this.posingSinceMs);
      return;
    }
    const phase = ((round.tick + blend) / Math.max(FASTEST_CHOMP_TICKS, round.pace.pacman)) % 1;
    const squash = this.isMoving ? 0.035 * Math.sin(phase * 2 * Math.PI) : 0;
    const size = round.power > 0 ? 1.15 : 1;
    this.setFrame(this.isMoving ? (CHOMP[Math.floor(phase * CHOMP.length)] ?? 0) : FRAME.resting);
    this.setAngle(ANGLE[this.facing]).setFlipX(this.facing === 'left');
    this.stretch(size + squash, size - squash);
  }

  /** A late turn cuts the corner at once, and chewing makes his pace uneven. The picture smooths over both. */
  protected override lagFor(cells: number): number {
    const { pacman: ticks } = this.round.pace;
    return ticks !== this.figure.movement.cycle || cells > 1.5 / ticks ? LAG : 0;
  }

  /** He gasps, and spins away to nothing. */
  private faint(ms: number): void {
    const spin = progress(ms, GASP_MS, SPIN_MS) ** 3;
    this.setFrame(FRAME.caught).setAngle(isMotionReduced.value ? 0 : 540 * spin);
    this.stretch((1 + 0.35 * easeOut(progress(ms, 0, GASP_MS))) * (1 - spin));
  }

  private cheer(ms: number): void {
    const hop = isMotionReduced.value ? 0 : hump((Math.min(ms, 5 * HOP_MS) / HOP_MS) % 1);
    this.setFrame(FRAME.cheering).stretch(1 + 0.3 * hop);
    this.y -= this.layers.tileSize * 0.45 * hop;
  }
}
