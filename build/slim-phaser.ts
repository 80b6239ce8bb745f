import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

const PHASER_SOURCE = join(dirname(createRequire(import.meta.url).resolve('phaser/package.json')), 'src');

/** Phaser's source tests these with `typeof`, which its own build replaces. */
const define = {
  'typeof CANVAS_RENDERER': 'true',
  'typeof WEBGL_RENDERER': 'true',
  'typeof FEATURE_SOUND': 'false',
  'typeof WEBGL_DEBUG': 'false',
  'typeof PLUGIN_CAMERA3D': 'false',
  'typeof PLUGIN_FBINSTANT': 'false',
};

/** Its package exports only the full build, so `phaser-src/` leads to the source files. */
export const phaserAlias = { 'phaser-src': PHASER_SOURCE };

export function slimPhaser(): Plugin {
  return {
    name: 'slim-phaser',
    config: () => ({
      define,
      resolve: { alias: phaserAlias },
      optimizeDeps: { rolldownOptions: { transform: { define } } },
    }),
  };
}
