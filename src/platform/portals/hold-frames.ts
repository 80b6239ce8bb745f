import { effect } from '@preact/signals';

/** While `isHeld`, nobody gets a frame, Phaser included, and no CSS animation moves. */
export function holdFramesWhile(isHeld: () => boolean): void {
  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  /** By the id that the caller knows, with the id of the browser's request unless that is put off. */
  const waiting = new Map<number, { readonly run: FrameRequestCallback; asked?: number }>();
  let lastId = 0;
  let holds = false;

  function ask(id: number, run: FrameRequestCallback): void {
    const onFrame = (timeMs: number): void => {
      waiting.delete(id);
      run(timeMs);
    };
    waiting.set(id, { run, asked: holds ? undefined : request(onFrame) });
  }
  window.requestAnimationFrame = (run) => {
    ask(++lastId, run);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => {
    cancel(waiting.get(id)?.asked ?? 0);
    waiting.delete(id);
  };

  effect(() => {
    if (holds === isHeld()) return;
    holds = !holds;
    document.documentElement.toggleAttribute('data-halted', holds);
    for (const [id, { run, asked = 0 }] of waiting) {
      cancel(asked);
      ask(id, run);
    }
  });
}
