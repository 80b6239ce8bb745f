import { MAGIC_VALUE, type RobotException, RobotIllegalStateException, RobotMagicValueException } from './exceptions';
import type { Robot, RobotControl } from './robot';
import { insertionSort, type SortWatcher, selectionSort } from './sorts';

export interface IdRange {
  readonly first: number;
  readonly last: number;
}

/** What every robot has, whether or not it ever wakes. */
abstract class Chassis implements RobotControl {
  protected isOn = false;
  private lastException: RobotException | null = null;

  constructor(
    private readonly id: number,
    private readonly name: string,
  ) {}

  abstract triggerPowerSwitch(): void;

  getId(): number {
    return this.id;
  }

  getName(): string {
    return this.name;
  }

  isPowerOn(): boolean {
    return this.isOn;
  }

  getLastException(): RobotException | null {
    return this.lastException;
  }

  protected crash(exception: RobotException): never {
    this.lastException = exception;
    throw exception;
  }
}

abstract class WorkingRobot extends Chassis implements Robot {
  protected abstract readonly separator: string;

  constructor(id: number, name: string, { first, last }: IdRange) {
    super(id, name);
    if (!Number.isInteger(id) || id < first || id > last) {
      throw new RangeError(`This robot's id must be a whole number from ${first} to ${last}, not ${id}.`);
    }
  }

  triggerPowerSwitch(): void {
    this.isOn = !this.isOn;
  }

  speak(numbers: readonly number[]): string {
    this.check(numbers);
    return numbers.join(this.separator);
  }

  think(numbers: readonly number[], watch?: SortWatcher): number[] {
    this.check(numbers);
    return this.sort(numbers, watch);
  }

  protected abstract sort(numbers: readonly number[], watch?: SortWatcher): number[];

  private check(numbers: readonly number[]): void {
    if (!this.isOn) this.crash(new RobotIllegalStateException(this.getName()));
    if (!Array.isArray(numbers)) throw new TypeError(`${this.getName()} takes an array of integers.`);
    const stray = numbers.findIndex((value) => !Number.isInteger(value));
    if (stray >= 0)
      throw new TypeError(`${this.getName()} takes only integers, and the value at index ${stray} is not one.`);
    if (numbers.includes(MAGIC_VALUE)) this.crash(new RobotMagicValueException(this.getName()));
  }
}

export class R2D2 extends WorkingRobot {
  static readonly ids: IdRange = { first: 0, last: 9999 };
  protected readonly separator = ',';

  constructor(id: number, name: string) {
    super(id, name, R2D2.ids);
  }

  protected sort(numbers: readonly number[], watch?: SortWatcher): number[] {
    return selectionSort(numbers, watch);
  }
}

export class C3PO extends WorkingRobot {
  static readonly ids: IdRange = { first: 10_000, last: 19_999 };
  protected readonly separator = ';';

  constructor(id: number, name: string) {
    super(id, name, C3PO.ids);
  }

  protected sort(numbers: readonly number[], watch?: SortWatcher): number[] {
    return insertionSort(numbers, watch);
  }
}

/** There is only Pris, and she never wakes. */
export class Nexus6 extends Chassis implements Robot {
  private static readonly instance = new Nexus6();

  private constructor() {
    super(19_281_982, 'Pris');
    if (Nexus6.instance) throw new TypeError('There is only one Nexus6: use Nexus6.getInstance().');
  }

  static getInstance(): Nexus6 {
    return Nexus6.instance;
  }

  triggerPowerSwitch(): void {
    // Her switch is not connected to anything.
  }

  speak(_numbers: readonly number[]): string {
    return this.crash(new RobotIllegalStateException(this.getName()));
  }

  think(_numbers: readonly number[]): number[] {
    return this.crash(new RobotIllegalStateException(this.getName()));
  }
}
