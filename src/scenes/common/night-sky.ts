import { Random } from '../../domain/core/random';
import type { Scene } from '../../engine/phaser';
import { Sprite } from '../../engine/sprite';
import { pixelRatio } from '../../engine/stage';
import { Textures } from '../../engine/textures';
import { prefersCalm } from '../../theme/tokens';

const LIGHTS = 46;
const PICTURES = ['ui/mote', 'ui/mote', 'ui/spark'];

/** Slowly rising lights for the screens that have no play field. Returns the function that draws a frame. */
export function createNightSky(scene: Scene): (timeMs: number) => void {
  const easel = { scene, textures: new Textures(scene) };
  const random = new Random(1, 'night sky');
  const isStill = prefersCalm();
  const lights = Array.from({ length: LIGHTS }, (_, index) => ({
    sprite: new Sprite(easel, PICTURES[index % PICTURES.length] ?? '', 30 * pixelRatio()),
    x: random.fraction(),
    y: random.fraction(),
    nearness: 0.3 + 0.7 * random.fraction(),
  }));
  return (timeMs) => {
    const seconds = isStill ? 0 : timeMs / 1000;
    for (const { sprite, x, y, nearness } of lights) {
      const risen = (y + (seconds * nearness) / 45) % 1;
      const sway = Math.sin(seconds * 0.5 + y * 40) * 0.012;
      sprite.setPosition((x + sway) * scene.scale.width, (1.04 - risen * 1.08) * scene.scale.height);
      sprite.stretch(nearness).setAlpha(nearness * (0.5 + 0.25 * Math.sin(seconds * 1.3 + x * 60)));
    }
  };
}
