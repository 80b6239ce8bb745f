import type { Point } from '../../domain/core/direction';
import type { Cell, Meaning } from '../../domain/level/maze';
import { Image, MapFormats } from '../../engine/phaser';
import type { Easel } from '../../engine/sprite';
import { createCanvas, MAX_TEXTURE_SIDE } from '../../engine/textures';
import { paintLayer } from '../../engine/tilemap/paint-preview';
import { paintTileset } from '../../engine/tilemap/paint-tileset';
import type { Plan } from '../../engine/tilemap/plan';
import { toTiledMap } from '../../engine/tilemap/tiled-map';
import { TILESET } from '../../engine/tilemap/tiles';

const MAP_KEY = 'maze';

/** The walls and dots as Phaser tile layers, read by its Tiled loader from the converter's map. */
export class MazeLayers {
  private readonly map: Phaser.Tilemaps.Tilemap;

  constructor(
    { scene, textures }: Easel,
    readonly plan: Plan,
    readonly tileSize: number,
    wallColour: string,
  ) {
    const tiles = paintTileset(tileSize, wallColour);
    const data = toTiledMap(plan, tileSize);
    textures.add(TILESET.name, tiles);
    scene.cache.tilemap.add(MAP_KEY, { format: MapFormats.TILED_JSON, data });
    this.map = scene.make.tilemap({ key: MAP_KEY, insertNull: true });
    scene.cache.tilemap.remove(MAP_KEY);
    const tileset = this.map.addTilesetImage(TILESET.name) ?? [];
    const [width, height] = [plan.width * tileSize, plan.height * tileSize];
    if (Math.max(width, height) > MAX_TEXTURE_SIDE) this.map.createLayer('walls', tileset);
    else {
      // Walls never change, and one picture is drawn far quicker than hundreds of tiles.
      const walls = createCanvas(width, height);
      paintLayer(walls, data.layers[0], tiles, tileSize);
      textures.add('walls', walls.canvas);
      scene.add.existing(new Image(scene, width / 2, height / 2, 'walls'));
    }
    this.map.createLayer('dots', tileset);
  }

  /** The cells of the map's spawn objects of one type. */
  spawns(type: Meaning): Cell[] {
    const objects = this.map.getObjectLayer('spawns')?.objects ?? [];
    return objects
      .filter((object) => object.type === type)
      .map(({ x = 0, y = 0 }) => this.plan.cellAt(Math.floor(x / this.tileSize), Math.floor(y / this.tileSize)));
  }

  showDot(cell: Cell, isShown: boolean): void {
    const { x, y } = this.plan.projectCell(cell);
    this.map.getTileAt(x, y, false, 'dots')?.setVisible(isShown);
  }

  /** A point of the plan, in cells, as pixels. */
  pixelsOf({ x, y }: Point): Point {
    return { x: (x + 0.5) * this.tileSize, y: (y + 0.5) * this.tileSize };
  }

  centreOf(cell: Cell): Point {
    return this.pixelsOf(this.plan.projectCell(cell));
  }
}
