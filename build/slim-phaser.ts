import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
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
  /^tilemaps\/(TilemapGPULayer|parsers\/(impact|Parse2DArray|ParseCSV|tiled\/ParseWangsets))/,
  /^tilemaps\/components\/\w*(Hexagonal|Isometric|Staggered|WithinShape|Random|Debug|Shuffle)/,
  /^physics\/arcade\/(ArcadeImage|ArcadeSprite|\w*Group|Process[XY]|tilemap\/)/,
  /^animations\/Animation\./,
];

/** Files that gather a whole family, of which one member is needed, and things that Phaser makes only to have them ready. */
const NARROWED: Readonly<Record<string, string>> = {
  'math/index.js': "{ RandomDataGenerator: require('./random-data-generator/RandomDataGenerator') }",
  'geom/rectangle/index.js': "require('./Rectangle')",
  'gameobjects/tilesprite/TileSprite.js': 'function () { this.setOrigin = function () {}; }',
  // Its tests read pixels back, which some browsers answer with noise.
  'device/CanvasFeatures.js': '{ supportNewBlendModes: true }',
  'device/Audio.js': '{}',
  'device/Video.js': '{}',
  // The game's own frame loop steps the scenes.
  'core/TimeStep.js': 'function () { this.start = this.pause = this.resume = this.blur = this.focus = () => {}; }',
  'core/DebugHeader.js': 'function () {}',
  'input/InputManager.js': 'function () {}',
  'animations/AnimationManager.js': 'function () {}',
  'cameras/2d/effects/index.js': `Object.fromEntries(['Fade', 'Flash', 'Pan', 'RotateTo', 'Shake', 'Zoom'].map((name) => [name, function () {
    this.update = this.reset = this.preRender = this.postRenderCanvas = this.postRenderWebGL = () => {};
  }]))`,
};

/** Methods like the files above: the code that stays names them, but calls them only for features that the games do not use. */
const LEFT_OUT_METHODS: Readonly<Record<string, RegExp>> = {
  // The world is never stepped, and holds only rectangles that belong to no game object.
  'physics/arcade/World.js':
    /update|step|compute\w+|separateCircle|enable|addOverlap|collide|collide\w*(Group|Tile)\w*/,
  'physics/arcade/Body.js': /preUpdate|update|postUpdate|checkWorldBounds|drawDebug/,
  'physics/arcade/StaticBody.js': /updateFromGameObject|drawDebug/,
  'physics/arcade/ArcadePhysics.js': /overlap|collide|closest|moveTo/,
  'cameras/2d/BaseCamera.js': /cull|toJSON/,
  'cameras/2d/CameraManager.js': /fromJSON/,
  'core/Game.js': /step|headlessStep/,

  'plugins/PluginManager.js': /install|installScenePlugin/,
  'renderer/webgl/Utils.js': /updateLightingUniforms/,
  'renderer/webgl/WebGLRenderer.js': /videoToTexture/,
  'scene/SceneManager.js': /createSceneFrom(Function|Object)/,
  'textures/Frame.js': /setCropUVs|clone/,
  'textures/Texture.js': /setDataSource/,
  'textures/TextureManager.js': /getPixel/,
  'tilemaps/Tilemap.js': /copy|fill|setCollision/,
  'tilemaps/TilemapLayerBase.js': /copy|fill|setCollision/,
  'tilemaps/Tileset.js': /createAnimationDataTexture/,
};

const REFUSAL = "function () { throw new Error('Left out of Phaser by build/slim-phaser.ts'); }";

function slimSource(id: string): string | undefined {
  const file = relative(PHASER_SOURCE, id).replaceAll(sep, '/');
  const methods = LEFT_OUT_METHODS[file];
  if (methods) {
    // In Phaser's source, a method ends at the first brace that is indented as far as its name.
    const method = new RegExp(`^( {4}(?:${methods.source}): )function[^]*?^ {4}\\}`, 'gm');
    return readFileSync(id, 'utf8').replace(method, `$1${REFUSAL}`);
  }
  const value = LEFT_OUT.some((pattern) => pattern.test(file)) ? REFUSAL : NARROWED[file];
  return value && `module.exports = ${value};`;
}

/** Vite keeps its bundle of Phaser until a plugin's name changes, so this name changes with the lists. */
function cacheName(): string {
  const lists = JSON.stringify([LEFT_OUT.map(String), NARROWED, Object.entries(LEFT_OUT_METHODS).map(String)]);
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
