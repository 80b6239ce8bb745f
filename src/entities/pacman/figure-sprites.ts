import type { Point } from '../../domain/core/direction';
import type { Ghost } from '../../domain/pacman/ghost';
import type { Pacman } from '../../domain/pacman/pacman';
import type { Round } from '../../domain/pacman/round';
import type { RenderContext } from '../../engine/sprite';
import { GhostSprite } from './ghost-sprite';
import type { MazeLayers } from './maze-layers';
import type { MeepleSprite } from './meeple-sprite';
import { PacmanHalo } from './pacman-halo';
import { PacmanSprite } from './pacman-sprite';

const RIVAL_ALPHA = 0.4;

export interface GhostView extends MeepleSprite<Ghost> {
  /** `fright` is the ticks for which it can still be eaten. */
  draw(blend: number, timeMs: number, fright: number): void;
}

/** Gives a sprite for a ghost that does not look like the usual ones. */
export type GhostViewMaker = (renderContext: RenderContext, ghost: Ghost, layers: MazeLayers) => GhostView | undefined;

/** One sprite for each figure of a round, whichever those are after a tick, a new life or a rewind. */
export class FigureSprites {
  readonly heroes = new Map<Pacman, { sprite: PacmanSprite; halo: PacmanHalo }>();
  readonly ghosts = new Map<Ghost, GhostView>();
  private readonly rivals: readonly PacmanSprite[];
  private known?: Pick<Round, 'players' | 'ghosts'>;

  constructor(
    private readonly renderContext: RenderContext,
    private readonly round: Round,
    private readonly layers: MazeLayers,
    rival: Round | undefined,
    private readonly makeGhost?: GhostViewMaker,
  ) {
    this.rivals =
      rival?.players.map((pacman) => new PacmanSprite(renderContext, pacman, rival, layers).setDepth(18)) ?? [];
    this.follow();
  }

  /** The point that the camera follows. */
  get focus(): Point {
    return this.heroes.get(this.round.pacman)?.sprite ?? { x: 0, y: 0 };
  }

  /** Gives up a ghost's sprite, which is then the caller's to destroy. */
  release(ghost: Ghost): GhostView | undefined {
    const sprite = this.ghosts.get(ghost);
    this.ghosts.delete(ghost);
    return sprite;
  }

  follow(): void {
    const { players, ghosts } = this.round;
    if (players !== this.known?.players || ghosts !== this.known.ghosts) this.matchFigures();
    for (const { sprite } of this.heroes.values()) sprite.follow();
    for (const sprite of this.ghosts.values()) sprite.follow();
    for (const sprite of this.rivals) sprite.follow();
  }

  draw(blend: number, timeMs: number): void {
    const { round } = this;
    for (const { sprite, halo } of this.heroes.values()) {
      sprite.draw(blend, timeMs);
      halo.draw(sprite, timeMs);
    }
    for (const [ghost, sprite] of this.ghosts) {
      sprite.draw(blend, timeMs, round.status === 'playing' && round.isFrightened(ghost) ? round.power : 0);
      if (round.isCleared) sprite.setVisible(false);
    }
    for (const sprite of this.rivals) {
      sprite.draw(blend, timeMs);
      sprite.alpha *= RIVAL_ALPHA;
    }
  }

  private matchFigures(): void {
    const { renderContext, round, layers } = this;
    const { players, ghosts } = round;
    this.known = { players, ghosts };
    for (const [pacman, { sprite, halo }] of this.heroes) {
      if (players.includes(pacman)) continue;
      sprite.destroy();
      halo.destroy();
      this.heroes.delete(pacman);
    }
    for (const ghost of this.ghosts.keys()) if (!ghosts.includes(ghost)) this.release(ghost)?.destroy();
    for (const pacman of players.filter((each) => !this.heroes.has(each)))
      this.heroes.set(pacman, {
        sprite: new PacmanSprite(renderContext, pacman, round, layers),
        halo: new PacmanHalo(renderContext, pacman, round, layers),
      });
    for (const ghost of ghosts)
      if (!this.ghosts.has(ghost))
        this.ghosts.set(
          ghost,
          this.makeGhost?.(renderContext, ghost, layers) ?? new GhostSprite(renderContext, ghost, layers),
        );
  }
}
