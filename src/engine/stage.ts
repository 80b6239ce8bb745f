import { effect, signal } from '@preact/signals';

import { Constants, Game, GameEvents, type Scene } from './phaser';
import { drawnLook } from './pictures';
import { CanvasPainter } from './redraw/canvas-painter';
import { Redraw } from './redraw/redraw';
import { layBehind, scenery } from './scenery';
import { areaOf } from './screen-area';
import { watchSize } from './watch-size';

/** What the stage needs of the frame loop, which steps Phaser in place of its own. */
interface FrameSource {
  add(task: (timeMs: number, elapsedMs: number) => void): unknown;
  wake(): void;
}

let running: { readonly game: Game; readonly redraw: Redraw; frames?: FrameSource } | undefined;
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
  const usesWebGl = hasGpu();
  const game = new Game({
    type: usesWebGl ? Constants.AUTO : Constants.CANVAS,
    parent,
    width,
    height,
    banner: false,
    autoFocus: false,
    transparent: usesWebGl,
    scale: { expandParent: false },
    // Our pictures bring their own soft edges, so multisampling would only cost frames.
    render: { antialiasGL: false },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
  });
  return new Promise((resolve) => {
    game.events.once(GameEvents.READY, () => {
      running = { game, redraw: keepDrawn(game, parent) };
      resolve(game);
    });
  });
}

/** Follows all that changes the canvas from outside a scene: its size, the look, the scenery, and a loss of its pixels. */
function keepDrawn(game: Game, parent: HTMLElement): Redraw {
  const { canvas, renderer, scale } = game;
  const painter = 'gameContext' in renderer ? new CanvasPainter(renderer.gameContext) : undefined;
  const redraw = new Redraw(game, painter);
  const wipes = signal(0);
  const onWiped = (): void => {
    wipes.value++;
    // At once, or the screen would show an empty canvas for a frame.
    redraw.draw();
  };
  if (!painter) layBehind(canvas);
  effect(() => {
    void [wipes.value, drawnLook.value];
    painter?.setBackground(scenery.value);
    redraw.markAllDirty();
    if (running?.frames) running.frames.wake();
    else redraw.draw();
  });
  scale.on('resize', onWiped);
  for (const type of ['contextrestored', 'webglcontextrestored']) canvas.addEventListener(type, onWiped);
  watchSize([parent], () => {
    const { width, height } = areaOf(parent);
    if (width !== scale.width || height !== scale.height) scale.resize(width, height);
  });
  return redraw;
}

/** Runs a scene once, and returns the way to end it. A scene is never used twice, so it can take typed arguments. */
export function runScene(scene: Scene, frames: FrameSource, opacity = 1): () => void {
  if (!running) throw new Error('The stage has not been started');
  const { game, redraw } = running;
  const manager = game.scene;
  if (!running.frames)
    frames.add((timeMs, elapsedMs) => {
      manager.update(timeMs, elapsedMs);
      redraw.draw();
      // Phaser ends a step by drawing it, which may just have been skipped.
      Object.assign(manager, { isProcessing: false });
    });
  running.frames = frames;
  // In the middle of a frame Phaser puts a removal off, and the next scene could not have the same key.
  const key = `scene ${++scenesRun}`;
  scene.sys.settings.key = key;
  manager.add(key, scene, true);
  redraw.setOpacity(opacity);
  frames.wake();
  return () => {
    manager.stop(key);
    manager.remove(key);
    redraw.markAllDirty();
    frames.wake();
  };
}
