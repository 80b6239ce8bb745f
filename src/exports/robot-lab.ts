export { RobotException, RobotIllegalStateException, RobotMagicValueException } from '../domain/robot-lab/exceptions';
export type { Robot, RobotControl, RobotInstructions } from '../domain/robot-lab/robot';
export { RobotFactory, RobotType } from '../domain/robot-lab/robot-factory';
export { C3PO, Nexus6, R2D2 } from '../domain/robot-lab/robots';
export type { SortStep } from '../domain/robot-lab/sorts';
