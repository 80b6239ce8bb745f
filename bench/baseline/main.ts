// What the game is measured against: stock Phaser, drawing Arcade's first maze as a plain tile layer, with five moving sprites.
import Phaser from 'phaser';
import level from '../../levels/arcade/level1.txt?raw';

const SIZE = 36;
const data = level
  .trim()
  .split('\n')
  .slice(2)
  .map((row) => [...row.padEnd(29)].map((symbol) => 'X.p'.indexOf(symbol)));

new Phaser.Game({
  width: 1280,
  height: 720,
  banner: false,
  scene: {
    create(this: Phaser.Scene): void {
      const tiles = this.textures.createCanvas('tiles', 3 * SIZE, SIZE);
      for (const [tile, side] of [SIZE, 6, 16].entries()) {
        Object.assign(tiles.context, { fillStyle: tile === 0 ? '#48f' : '#fec' }).fillRect(
          tile * SIZE + (SIZE - side) / 2,
          (SIZE - side) / 2,
          side,
          side,
        );
      }
      tiles.refresh().add('figure', 0, 0, 0, SIZE, SIZE);
      const map = this.make.tilemap({ data, tileWidth: SIZE, tileHeight: SIZE });
      map.createLayer(0, map.addTilesetImage('tiles'));
      const sprites = Array.from({ length: 5 }, (_, index) =>
        this.add.sprite(0, (1.5 + 3 * index) * SIZE, 'tiles', 'figure'),
      );
      this.events.on('update', (timeMs: number) => {
        for (const [index, sprite] of sprites.entries()) sprite.x = (timeMs / 4 + 100 * index) % (29 * SIZE);
      });
      this.game.events.once('postrender', () => {
        document.documentElement.dataset.scene = 'baseline';
      });
    },
  },
});
