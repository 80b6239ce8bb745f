import { Constants, Game, GameEvents, type Scene } from './phaser';
import { areaOf } from './screen-area';
import { watchSize } from './watch-size';

let running: Game | undefined;
let scenesRun = 0;

/** WebGL that is emulated in software draws a maze at half the frame rate of a plain canvas. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return false;
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(String(name));
}

/** Starts Phaser on a canvas that always covers `parent`, at the device's own resolution. */
export function startStage(parent: HTMLElement): Promise<Game> {
  const { width, height } = areaOf(parent);
  const game = new Game({
    type: hasGpu() ? Constants.AUTO : Constants.CANVAS,
    parent,
    width,
    height,
    banner: false,
    autoFocus: false,
    transparent: true,
    scale: { expandParent: false },
    // Our pictures bring their own soft edges, so multisampling would only cost frames.
    render: { antialiasGL: false },
    // Smoothing would slow the clock down at low frame rates.
    fps: { smoothStep: false },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
  });
  return new Promise((resolve) => {
    game.events.once(GameEvents.READY, () => {
      watchSize([parent], () => {
        const area = areaOf(parent);
        if (area.width !== game.scale.width || area.height !== game.scale.height)
          game.scale.resize(area.width, area.height);
      });
      running = game;
      resolve(game);
    });
  });
}

/** Runs a scene once, and returns the way to end it. A scene is never used twice, so it can take typed arguments. */
export function runScene(scene: Scene): () => void {
  if (!running) throw new Error('The stage has not been started');
  const manager = running.scene;
  // In the middle of a frame Phaser puts a removal off, and the next scene could not have the same key.
  const key = `scene ${++scenesRun}`;
  scene.sys.settings.key = key;
  manager.add(key, scene, true);
  return () => {
    manager.stop(key);
    manager.remove(key);
  };
}
