import type { Frames } from '../../app/ports';

/**
 * A CSS animation that loops would keep the browser drawing at its full rate for ever. So the frame loop moves each on, and it
 * slows down and sleeps with the loop. A progress bar is left alone, since the loop sleeps while something loads.
 */
export function driveLoopingAnimations(frames: Frames): void {
  /** Each with the time at which it started. */
  const loops = new Map<Animation, number>();
  const adopt = (): void => {
    for (const animation of document.getAnimations()) {
      const effect = animation.effect as KeyframeEffect;
      const isLoop = effect.getTiming().iterations === Infinity;
      if (!isLoop || loops.has(animation) || effect.target?.closest('#loading, .progress')) continue;
      loops.set(animation, frames.timeMs - Number(animation.currentTime));
      animation.pause();
      frames.wake();
    }
  };
  adopt();
  document.addEventListener('animationstart', adopt);
  frames.add((timeMs) => {
    // Reading the state of one after moving another would work the styles out again each time.
    for (const animation of loops.keys()) if (animation.playState !== 'paused') loops.delete(animation);
    for (const [animation, startMs] of loops) animation.currentTime = timeMs - startMs;
  });
}
