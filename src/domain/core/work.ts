/** A long computation that pauses often, so that its caller can draw a frame in between, or give it up. */
export type Work<Result> = Generator<void, Result, void>;

/** For where work is expected, and the result is there already. */
// biome-ignore lint/correctness/useYield: there is nothing to pause
export function* atOnce<Result>(result: Result): Work<Result> {
  return result;
}

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const pause = work.next();
    if (pause.done) return pause.value;
  }
}

/** Goes on with it for about this long on a clock, and at least to its next pause. */
export function workFor<Result>(work: Work<Result>, ms: number, now: () => number): IteratorResult<void, Result> {
  const deadline = now() + ms;
  let pause = work.next();
  while (!pause.done && now() < deadline) pause = work.next();
  return pause;
}
