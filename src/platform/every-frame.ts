/** Runs before the engine's own frame, and also while the engine has not arrived. */
export function everyFrame(run: (timeMs: number) => void): void {
  const frame = (timeMs: number): void => {
    requestAnimationFrame(frame);
    run(timeMs);
  };
  requestAnimationFrame(frame);
}
