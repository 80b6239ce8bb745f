import type { Point } from '../../domain/core/direction';
import type { Cell, Meaning } from '../../domain/level/maze';
import { MapFormats } from '../../engine/phaser';
import type { Easel } from '../../engine/sprite';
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
    textures.add(TILESET.name, paintTileset(tileSize, wallColour));
    scene.cache.tilemap.add(MAP_KEY, { format: MapFormats.TILED_JSON, data: toTiledMap(plan, tileSize) });
    this.map = scene.make.tilemap({ key: MAP_KEY, insertNull: true });
    scene.cache.tilemap.remove(MAP_KEY);
    const tileset = this.map.addTilesetImage(TILESET.name) ?? [];
    this.map.createLayer('walls', tileset);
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
