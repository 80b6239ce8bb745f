import type { Point } from '../../../domain/core/direction';
import { Image } from '../../phaser';
import { createCanvas } from '../../pictures';
import { markRepainted } from '../../redraw/changes';
import type { RenderContext } from '../../sprite';
import type { GroundPainter } from './paint-ground';
import { paintTile } from './paint-tileset';

const KEY = 'baked-layers';

/** A map's tile layers as one picture, which is drawn far quicker than hundreds of tiles. */
export class BakedLayers {
  private readonly picture: CanvasRenderingContext2D;
  private readonly patch: CanvasRenderingContext2D;
  private readonly image: Image;

  constructor(
    { scene, textures }: RenderContext,
    private readonly map: Phaser.Tilemaps.Tilemap,
    private readonly tileset: HTMLCanvasElement,
    private readonly paintGround?: GroundPainter,
  ) {
    this.picture = createCanvas(map.widthInPixels, map.heightInPixels);
    this.patch = createCanvas(map.tileWidth, map.tileWidth);
    for (let y = 0; y < map.height; y++) for (let x = 0; x < map.width; x++) this.paint(this.picture, { x, y });
    textures.add(KEY, this.picture.canvas);
    this.image = scene.add.existing(new Image(scene, 0, 0, KEY).setOrigin(0));
  }

  /** Call after a tile has changed. */
  refresh(at: Point): void {
    const size = this.map.tileWidth;
    this.picture.clearRect(at.x * size, at.y * size, size, size);
    this.paint(this.picture, at);
    markRepainted({ left: at.x * size, top: at.y * size, right: (at.x + 1) * size, bottom: (at.y + 1) * size });

    // WebGL has a copy of its own. Phaser can only send the whole picture again, which is megabytes for each dot.
    const { glTexture } = this.image.frame.source;
    if (!glTexture) return;
    this.patch.clearRect(0, 0, size, size);
    this.paint(this.patch, at, { x: 0, y: 0 });
    const { renderer, flipY, pma } = glTexture;
    const { gl } = renderer;
    const row = flipY ? this.map.height - 1 - at.y : at.y;
    renderer.glTextureUnits.bind(glTexture, 0);
    renderer.glWrapper.updateTexturing({ texturing: { flipY, premultiplyAlpha: pma } });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, at.x * size, row * size, gl.RGBA, gl.UNSIGNED_BYTE, this.patch.canvas);
  }

  private paint(context: CanvasRenderingContext2D, from: Point, to = from): void {
    this.paintGround?.(context, from, to);
    for (const { data } of this.map.layers) {
      const tile = data[from.y]?.[from.x];
      if (tile?.visible) paintTile(context, this.tileset, tile.index, to, this.map.tileWidth);
    }
  }
}
