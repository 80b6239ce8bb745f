import { Constants, Game, GameEvents } from './phaser';

/** A 4K screen. Beyond it the canvas is stretched, since more pixels would only cost frames. */
const MAX_PIXELS = 3840 * 2160;

/** A rectangle of the canvas, in its pixels. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Canvas pixels for each CSS pixel. */
export function pixelRatio(): number {
  return Math.min(window.devicePixelRatio, Math.sqrt(MAX_PIXELS / Math.max(1, innerWidth * innerHeight)));
}

export function areaOf(element: Element): Area {
  const { x, y, width, height } = element.getBoundingClientRect();
  const pixels = (length: number): number => Math.round(length * pixelRatio());
  return { x: pixels(x), y: pixels(y), width: Math.max(1, pixels(width)), height: Math.max(1, pixels(height)) };
}

/** WebGL that is emulated in software draws a maze at half the frame rate of a plain canvas. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  if (!gl) return false;
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(String(name));
}

/** Starts Phaser on a canvas that always covers `parent`, at the device's own resolution. */
export function createStage(parent: HTMLElement): Promise<Game> {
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
      window.addEventListener('resize', () => {
        const area = areaOf(parent);
        game.scale.resize(area.width, area.height);
      });
      resolve(game);
    });
  });
}

/** Ends the running scene and starts one afresh. */
export function switchScene(game: Game, key: string, data: object): void {
  for (const scene of game.scene.getScenes(true)) game.scene.stop(scene);
  game.scene.start(key, data);
}

/** The places that a scene's HTML keeps free for the canvas, by name. */
export type Spots = ReadonlyMap<string, Area>;
