import { Random } from '../../domain/core/random';
import type { Scene } from '../../engine/phaser';
import { pixelRatio } from '../../engine/screen-area';
import { Stamps } from '../../engine/stamps';
import { isMotionReduced } from '../../theme/look';

import { MenuScene } from '../menu/menu-scene';

const LIGHTS = 46;

/** Slowly rising lights for the screens that have no play field. Returns the function that draws a frame. */
function createNightSky(scene: Scene): (timeMs: number) => void {
  const stamps = new Stamps(scene);
  const random = new Random(1, 'night sky');
  const lights = Array.from({ length: LIGHTS }, (_, index) => ({
    picture: index % 3 === 2 ? 'ui/spark' : 'ui/mote',
    x: random.fraction(),
    y: random.fraction(),
    nearness: 0.3 + 0.7 * random.fraction(),
  }));
  return (timeMs) =>
    stamps.frame(() => {
      const seconds = isMotionReduced.value ? 0 : timeMs / 1000;
      for (const { picture, x, y, nearness } of lights) {
        const risen = (y + (seconds * nearness) / 45) % 1;
        const sway = Math.sin(seconds * 0.5 + y * 40) * 0.012;
        stamps.picture(picture, 30 * pixelRatio(), {
          x: (x + sway) * scene.scale.width,
          y: (1.04 - risen * 1.08) * scene.scale.height,
          scale: nearness,
          alpha: nearness * (0.5 + 0.25 * Math.sin(seconds * 1.3 + x * 60)),
        });
      }
    });
}

export default MenuScene.asBackdrop(createNightSky);
