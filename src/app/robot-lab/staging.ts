// A room's opening is a function of time, so pausing and skipping leave nothing to repair.

/** What an actor looks like at one time. */
export interface Look {
  readonly x: number;
  readonly y: number;
  /** In degrees. */
  readonly turn: number;
  readonly size: number;
  /** Of its picture's strip. */
  readonly frame: number;
}

/** What has changed by the second `at`. The rest stays as in the pose before. */
export interface Pose extends Partial<Look> {
  readonly at: number;
  /** How high it jumps on the way here. */
  readonly hop?: number;
}

/** A picture of RobotLab's, or a crate with a value. */
export type Actor = ({ readonly picture: string } | { readonly value: number }) & {
  readonly width: number;
  /** Where its poses name no other. */
  readonly y: number;
  readonly poses: readonly Pose[];
};

export interface Opening {
  readonly seconds: number;
  /** The lights come on at this second. */
  readonly darkUntil?: number;
  readonly belt?: readonly [from: number, to: number];
  readonly sounds: readonly (readonly [at: number, name: string])[];
  /** From the back to the front. */
  readonly actors: readonly Actor[];
}

/** With `isStill` it steps from pose to pose, for players who want less motion. */
export function lookAt({ y, poses }: Actor, seconds: number, isStill = false): Look {
  let before = { at: 0, x: 0, y, turn: 0, size: 1, frame: 0 };
  for (const { hop = 0, ...pose } of poses) {
    const after = { ...before, ...pose };
    if (after.at > seconds) {
      const share = isStill ? 0 : (seconds - before.at) / (after.at - before.at);
      const between = (key: keyof Look): number => before[key] + (after[key] - before[key]) * share;
      const lift = 4 * hop * share * (1 - share);
      return {
        x: between('x'),
        y: between('y') - lift,
        turn: between('turn'),
        size: between('size'),
        frame: before.frame,
      };
    }
    before = after;
  }
  return before;
}
