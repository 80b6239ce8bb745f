export const MAGIC_VALUE = 42;

// The names are spelled out because a minified build renames classes.

export class RobotException extends Error {
  override readonly name: string = 'RobotException';

  constructor(
    readonly robotName: string,
    message = `${robotName} has crashed.`,
  ) {
    super(message);
  }

  getRobotName(): string {
    return this.robotName;
  }
}

export class RobotIllegalStateException extends RobotException {
  override readonly name = 'RobotIllegalStateException';

  constructor(robotName: string) {
    super(robotName, `${robotName} is switched off.`);
  }
}

export class RobotMagicValueException extends RobotException {
  override readonly name = 'RobotMagicValueException';

  constructor(robotName: string) {
    super(robotName, `${robotName} cannot cope with ${MAGIC_VALUE}.`);
  }
}
