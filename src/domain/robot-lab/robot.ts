import type { RobotException } from './exceptions';
import type { SortWatcher } from './sorts';

/**
 * Both instructions throw a `RobotIllegalStateException` while the robot is off. While it is on, they throw a
 * `TypeError` for anything but an array of integers, and a `RobotMagicValueException` if it holds 42.
 */
export interface RobotInstructions {
  /** The numbers as one line, unsorted. */
  speak(numbers: readonly number[]): string;
  /** A sorted copy. `watch` is told each comparison and swap. */
  think(numbers: readonly number[], watch?: SortWatcher): number[];
}

/** These also work while the robot is off. */
export interface RobotControl {
  getId(): number;
  getName(): string;
  triggerPowerSwitch(): void;
  isPowerOn(): boolean;
  /** Null until the first one, and never cleared. */
  getLastException(): RobotException | null;
}

export interface Robot extends RobotInstructions, RobotControl {}
