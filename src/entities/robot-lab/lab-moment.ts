import type { RobotName } from '../../domain/robot-lab/cards';
import type { LabState, Step } from '../../domain/robot-lab/lab';
import type { CargoItem, Difference, SpokenLine } from './cargo';
import type { CrateScale } from './crate-scale';
import type { FloorNeeds } from './floor-plan';

/** The frames of a robot's strip. */
export const POSE = { awake: 0, asleep: 1, working: 2, speaking: 3, crashed: 4 } as const;

/** The few words on the canvas, in the language and theme of the moment. */
export type LabLabels = (name: RobotName | 'shelf' | 'preview' | 'on' | 'off') => string;

export interface DeliveryMoment {
  readonly cargo: readonly CargoItem[];
  /** Set once a run has stopped here. */
  readonly difference?: Difference;
  /** Whether what is as wanted is drawn solid. */
  readonly showsMatches: boolean;
  readonly hasPassed: boolean;
  /** How far the truck is from the dock: 0 is there, and 1 out of sight. */
  readonly away: number;
}

/** All that one frame of the lab shows. */
export interface LabMoment {
  readonly needs: FloorNeeds;
  readonly state: LabState;
  /** The step on show, and how far it has got. */
  readonly step?: Step;
  readonly share: number;
  readonly scale: CrateScale;
  readonly hidesValues: boolean;
  /** What hangs in the air in a speech bubble. */
  readonly line?: SpokenLine;
  /** What the card in focus would do. */
  readonly preview?: Step;
  readonly delivery?: DeliveryMoment;
  /** The robot that takes the bench's orders. */
  readonly chosen?: RobotName;
}
