import { createHash } from 'node:crypto';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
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

/**
 * Files that Phaser's core requires, but runs only for features that the games do not use. Each becomes a function that
 * says so if it is ever called. The browser tests run every scene under both renderers.
 */
const LEFT_OUT = [
  /^filters\//,
  /^gameobjects\/(sprite|group)\//,
  /^gameobjects\/components\/PathFollower\./,
  /^renderer\/webgl\/renderNodes\/filters\//,
  /^renderer\/webgl\/renderNodes\/(\w+\/)?\w*(PointLight|Shape|Strip|(?<!Handler)TileSprite|GPULayer|Mesh|Dynamic|Stamp|Vertex|Path|Line|Tri\.)/,
  /^renderer\/snapshot\//,
  /^textures\/(DynamicTexture|parsers\/(?!index|Image\.|Canvas\.))/,
  /^tilemaps\/(TilemapGPULayer|parsers\/(impact|Parse2DArray|ParseCSV))/,
  /^tilemaps\/components\/\w*(Hexagonal|Isometric|Staggered|WithinShape|Random|Debug|Shuffle)/,
  /^physics\/arcade\/(ArcadeImage|ArcadeSprite|\w*Group|Process[XY]|tilemap\/)/,
  /^animations\/Animation\./,
];

/** Files that gather a whole family, of which one member is needed, and things that Phaser makes only to have them ready. */
const NARROWED: Readonly<Record<string, string>> = {
  'math/index.js': "{ RandomDataGenerator: require('./random-data-generator/RandomDataGenerator') }",
  'geom/rectangle/index.js': "require('./Rectangle')",
  'gameobjects/tilesprite/TileSprite.js': 'function () { this.setOrigin = function () {}; }',
  'core/DebugHeader.js': 'function () {}',
  'input/InputManager.js': 'function () {}',
  'animations/AnimationManager.js': 'function () {}',
  'cameras/2d/effects/index.js': `Object.fromEntries(['Fade', 'Flash', 'Pan', 'RotateTo', 'Shake', 'Zoom'].map((name) => [name, function () {
    this.update = this.reset = this.preRender = this.postRenderCanvas = this.postRenderWebGL = () => {};
  }]))`,
};

function slimSource(id: string): string | undefined {
  const file = relative(PHASER_SOURCE, id).replaceAll(sep, '/');
  const leftOut = LEFT_OUT.some((pattern) => pattern.test(file));
  const value = leftOut
    ? "function () { throw new Error('Left out of Phaser by build/slim-phaser.ts'); }"
    : NARROWED[file];
  return value && `module.exports = ${value};`;
}

/** Vite keeps its bundle of Phaser until a plugin's name changes, so this name changes with the lists. */
function cacheName(): string {
  const lists = JSON.stringify([LEFT_OUT.map(String), NARROWED]);
  return `slim-phaser-${createHash('sha256').update(lists).digest('hex').slice(0, 8)}`;
}

export function slimPhaser(): Plugin {
  return {
    name: 'slim-phaser',
    load: slimSource,
    config: () => ({
      define,
      resolve: { alias: phaserAlias },
      // The dev server bundles Phaser ahead of time, with only the plugins named here.
      optimizeDeps: { rolldownOptions: { transform: { define }, plugins: [{ name: cacheName(), load: slimSource }] } },
    }),
  };
}
