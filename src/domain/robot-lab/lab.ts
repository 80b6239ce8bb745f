import { type AlarmKind, type BeltCard, type Card, orderOf, type RobotAction, type RobotName } from './cards';
import { holds } from './conditions';
import { RobotException, RobotMagicValueException } from './exceptions';
import type { Robot } from './robot';
import { RobotFactory, RobotType } from './robot-factory';
import { Nexus6 } from './robots';
import type { SortStep } from './sorts';

export interface LabState {
  readonly belt: readonly number[];
  /** A stack, with its top last. */
  readonly shelf: readonly number[];
  readonly power: Readonly<Record<RobotName, boolean>>;
  readonly said: readonly string[];
  /** The exception that is waiting for its catch. */
  readonly alarm?: { readonly kind: AlarmKind; readonly robot: RobotName };
  /** The last card was an If that did not hold. */
  readonly skipsNext?: true;
}

/** What one card did. */
export interface Step {
  readonly card: Card;
  readonly effect: 'ran' | 'threw' | 'skipped' | 'caught';
  readonly before: LabState;
  readonly after: LabState;
  readonly sort: readonly SortStep[];
  /** For an If or an Again that ran: the answer to its question. */
  readonly holds?: boolean;
}

export function startingState(belt: readonly number[], on: readonly RobotName[] = []): LabState {
  return { belt, shelf: [], said: [], power: { r2d2: on.includes('r2d2'), c3po: on.includes('c3po'), nexus6: false } };
}

const BELT_WORK: Readonly<Record<BeltCard, (state: LabState) => Partial<LabState>>> = {
  increment: ({ belt }) => ({ belt: belt.map((value) => value + 1) }),
  decrement: ({ belt }) => ({ belt: belt.map((value) => value - 1) }),
  // `0 - value`, since `-value` would turn 0 into -0.
  negate: ({ belt }) => ({ belt: belt.map((value) => 0 - value) }),
  flip: ({ belt }) => ({ belt: belt.toReversed() }),
  roll: ({ belt }) => ({ belt: [...belt.slice(1), ...belt.slice(0, 1)] }),
  drop: ({ belt }) => ({ belt: belt.slice(0, -1) }),
  stash: ({ belt, shelf }) => ({ belt: belt.slice(0, -1), shelf: [...shelf, ...belt.slice(-1)] }),
  fetch: ({ belt, shelf }) => ({ belt: [...belt, ...shelf.slice(-1)], shelf: shelf.slice(0, -1) }),
};

/** An alarm or a skip lasts only if the change has it. Spelled out, since spreading took most of a search's time. */
function changed(state: LabState, change: Partial<LabState>): LabState {
  const { belt = state.belt, shelf = state.shelf, power = state.power, said = state.said, alarm, skipsNext } = change;
  return { belt, shelf, power, said, alarm, skipsNext };
}

/** Equal for two states from which the same cards do the same. */
export function keyOf({ belt, shelf, power, said, alarm, skipsNext }: LabState): string {
  return `${belt}|${shelf}|${+power.r2d2}${+power.c3po}${skipsNext ? 1 : 0}${said.length}${alarm?.kind ?? ''}`;
}

/** Plays cards with three real robots. */
export class Lab {
  readonly robots: Readonly<Record<RobotName, Robot>>;

  constructor() {
    const factory = new RobotFactory();
    this.robots = {
      r2d2: factory.create(RobotType.R2D2, 'R2D2'),
      c3po: factory.create(RobotType.C3PO, 'C3PO'),
      nexus6: Nexus6.getInstance(),
    };
  }

  play(before: LabState, card: Card): Step {
    const order = orderOf(card);
    const sort: SortStep[] = [];
    const step = (effect: Step['effect'], change: Partial<LabState> = {}, answer?: boolean): Step => ({
      card,
      effect,
      before,
      after: changed(before, change),
      sort,
      holds: answer,
    });

    if (before.alarm) return card === `catch:${before.alarm.kind}` ? step('caught') : step('skipped', before);
    if (before.skipsNext) return step('skipped');
    if (order.action === 'catch' || order.action === 'mark') return step('ran');
    if (order.action === 'if' || order.action === 'again') {
      const answer = holds(order.condition, before);
      return step('ran', order.action === 'if' && !answer ? { skipsNext: true } : {}, answer);
    }
    if (order.robot === undefined) return step('ran', BELT_WORK[order.action](before));
    try {
      return step('ran', this.instruct(order.robot, order.action, before, sort));
    } catch (error) {
      if (!(error instanceof RobotException)) throw error;
      return step('threw', {
        alarm: { kind: error instanceof RobotMagicValueException ? 'magic' : 'off', robot: order.robot },
      });
    }
  }

  private instruct(
    name: RobotName,
    action: RobotAction,
    { belt, power, said }: LabState,
    sort: SortStep[],
  ): Partial<LabState> {
    const robot = this.robots[name];
    // The same robot serves every test, and every branch of a search.
    if (robot.isPowerOn() !== power[name]) robot.triggerPowerSwitch();
    switch (action) {
      case 'think':
        return { belt: robot.think(belt, (step) => sort.push(step)) };
      case 'speak':
        return { said: [...said, robot.speak(belt)] };
      case 'power':
        robot.triggerPowerSwitch();
        return { power: { ...power, [name]: robot.isPowerOn() } };
    }
  }
}
