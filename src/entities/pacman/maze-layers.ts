import type { Point } from '../../domain/core/direction';
import type { Cell, TileKind } from '../../domain/pacman/level/maze';
import { BakedLayers } from '../../engine/pacman/tilemap/baked-layers';
import { groundPainter } from '../../engine/pacman/tilemap/paint-ground';
import { paintTileset } from '../../engine/pacman/tilemap/paint-tileset';
import type { Plan } from '../../engine/pacman/tilemap/plan';
import { toTiledMap } from '../../engine/pacman/tilemap/tiled-map';
import { TILESET } from '../../engine/pacman/tilemap/tiles';
import { MapFormats } from '../../engine/phaser';
import type { RenderContext } from '../../engine/sprite';
import { MAX_TEXTURE_SIDE } from '../../engine/textures';

const MAP_KEY = 'maze';

/** The walls and dots as Phaser tile layers, read by its Tiled loader from the converter's map. */
export class MazeLayers {
  private readonly map: Phaser.Tilemaps.Tilemap;
  /** A maze too large for one texture is drawn tile by tile. */
  private readonly baked?: BakedLayers;

  constructor(
    renderContext: RenderContext,
    readonly plan: Plan,
    readonly tileSize: number,
    wallColour: string,
    ground?: number,
  ) {
    const { scene, textures } = renderContext;
    const tiles = paintTileset(tileSize, wallColour);
    const data = toTiledMap(plan, tileSize);
    scene.cache.tilemap.add(MAP_KEY, { format: MapFormats.TILED_JSON, data });
    this.map = scene.make.tilemap({ key: MAP_KEY, insertNull: true });
    scene.cache.tilemap.remove(MAP_KEY);
    if (Math.max(plan.width, plan.height) * tileSize <= MAX_TEXTURE_SIDE)
      this.baked = new BakedLayers(
        renderContext,
        this.map,
        tiles,
        ground === undefined ? undefined : groundPainter(plan, tileSize, 'pacman/extras/ground', ground),
      );
    else {
      textures.add(TILESET.name, tiles);
      const tileset = this.map.addTilesetImage(TILESET.name) ?? [];
      for (const { name } of this.map.layers) this.map.createLayer(name, tileset);
    }
  }

  /** The cells of the map's spawn objects of one type. */
  spawns(type: TileKind): Cell[] {
    const objects = this.map.getObjectLayer('spawns')?.objects ?? [];
    return objects
      .filter((object) => object.type === type)
      .map(({ x = 0, y = 0 }) => this.plan.cellAt(Math.floor(x / this.tileSize), Math.floor(y / this.tileSize)));
  }

  showDot(cell: Cell, isShown: boolean): void {
    const at = this.plan.projectCell(cell);
    if (this.map.getTileAt(at.x, at.y, false, 'dots')?.setVisible(isShown)) this.baked?.refresh(at);
  }

  /** A point of the plan, in cells, as pixels. */
  pixelsOf({ x, y }: Point): Point {
    return { x: (x + 0.5) * this.tileSize, y: (y + 0.5) * this.tileSize };
  }

  centreOf(cell: Cell): Point {
    return this.pixelsOf(this.plan.projectCell(cell));
  }
}
