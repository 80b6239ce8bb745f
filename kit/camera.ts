import { join } from 'node:path';
import type { StillArcade } from '../tests/e2e/support/still-arcade.ts';

/** The game runs at 60 frames a second, and every second one is kept. */
export const FRAMES_A_PICTURE = 2;

/** Runs in the page. Gives back the CSS animations that StillArcade takes away, on the clock of the held frames. */
function installAnimationClock() {
  document.adoptedStyleSheets = [];
  const starts = new WeakMap<Animation, number>();
  for (const animation of document.getAnimations()) starts.set(animation, performance.now() - 60_000);
  window.showAnimations = () => {
    for (const animation of document.getAnimations()) {
      if (!starts.has(animation)) starts.set(animation, performance.now());
      animation.pause();
      animation.currentTime = performance.now() - starts.get(animation);
    }
  };
}

/** Films one game after another into numbered PNG files. A slow machine only takes longer. */
export class Camera {
  readonly files: string[] = [];

  constructor(private readonly folder: string) {}

  /** `presses` has an entry for each frame: the key to press on it, if any. */
  async film(arcade: StillArcade, presses: readonly (string | undefined)[]): Promise<void> {
    await arcade.settle();
    await arcade.page.evaluate(installAnimationClock);
    for (const [frame, press] of presses.entries()) {
      await (press ? arcade.key(press) : arcade.passFrames(1));
      await arcade.page.evaluate('window.showAnimations()');
      if (frame % FRAMES_A_PICTURE > 0) continue;
      const path = join(this.folder, `${this.files.length}.png`);
      await arcade.page.screenshot({ path });
      this.files.push(path);
    }
  }
}
