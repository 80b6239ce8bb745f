import type { Robot } from './robot';
import { C3PO, R2D2 } from './robots';

export const RobotType = Object.freeze({ R2D2: 'R2D2', C3PO: 'C3PO' });
export type RobotType = (typeof RobotType)[keyof typeof RobotType];

const MODELS = { R2D2, C3PO };

export class RobotFactory {
  private readonly built: Record<RobotType, number> = { R2D2: 0, C3PO: 0 };

  /** @throws RangeError once this factory has given out all 10,000 ids of the type. */
  create(type: RobotType, name: string): Robot {
    if (!Object.hasOwn(MODELS, type)) throw new TypeError(`The factory builds R2D2 and C3PO, not ${type}.`);
    const Model = MODELS[type];
    const id = Model.ids.first + this.built[type];
    if (id > Model.ids.last) throw new RangeError(`This factory has given out every id for a ${type}.`);
    this.built[type]++;
    return new Model(id, name);
  }
}
