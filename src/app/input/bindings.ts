import type { Action } from './actions';

export type Player = 0 | 1;
export type BoundAction = Exclude<Action, 'start' | 'yes' | 'no' | 'redo'>;
export type BindingDevice = 'keyboard' | 'pad';

/** One player's action on one device. Each has a key or a button to itself. */
export interface Binding {
  readonly device: BindingDevice;
  readonly player: Player;
  readonly action: BoundAction;
}

/** The bindings that the player has changed, as `keyboard 0 up`, each with its key's code or its button's number. */
export type Rebound = Readonly<Record<string, string>>;

type Layout = Readonly<Partial<Record<BoundAction, string>>>;

// biome-ignore format: a table
const PAD: Layout = {
  up: '12', down: '13', left: '14', right: '15', confirm: '0', back: '1', pause: '9', quit: '8',
  erase: '2', undo: '3', run: '7', 'step-back': '4', step: '5',
};

/** Keys go by position, so that WASD keeps its shape on every layout. */
// biome-ignore format: a table
const DEFAULTS: Readonly<Record<BindingDevice, readonly [Layout, Layout]>> = {
  keyboard: [
    {
      up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight', confirm: 'Enter', back: 'Backspace',
      pause: 'KeyP', quit: 'KeyQ', mute: 'KeyM', erase: 'Delete', undo: 'KeyU', run: 'KeyR', 'step-back': 'Comma', step: 'Period',
    },
    { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD', confirm: 'Space' },
  ],
  pad: [PAD, PAD],
};

/** The default controls for these still work in menus unless bound to something else, so nobody is locked out. */
const MENU_ACTIONS: readonly BoundAction[] = ['up', 'down', 'left', 'right', 'confirm', 'back'];

export function nameOf({ device, player, action }: Binding): string {
  return `${device} ${player} ${action}`;
}

export function bindingsOf(device: BindingDevice, player: Player): Binding[] {
  return (Object.keys(DEFAULTS[device][player]) as BoundAction[]).map((action) => ({ device, player, action }));
}

/** Which key or button does what, for both players. */
export class Bindings {
  constructor(readonly rebound: Rebound = {}) {}

  /** Undefined for an action that this device has no control for. */
  sourceOf(binding: Binding): string | undefined {
    const usual = DEFAULTS[binding.device][binding.player][binding.action];
    return usual && (this.rebound[nameOf(binding)] ?? usual);
  }

  /** The bindings of one key, or of one button on this player's pad. The two players share the keyboard. */
  bindingsAt(device: BindingDevice, player: Player, source: string): Binding[] {
    const players: Player[] = device === 'pad' ? [player] : [0, 1];
    return players.flatMap((each) => bindingsOf(device, each)).filter((binding) => this.sourceOf(binding) === source);
  }

  /** What an unbound control does in menus. */
  spareAt(device: BindingDevice, source: string): Action[] {
    return MENU_ACTIONS.filter((action) => DEFAULTS[device][0][action] === source);
  }

  /** The other bindings that use `source`. */
  conflictsOf(binding: Binding, source = this.sourceOf(binding) ?? ''): Binding[] {
    return this.bindingsAt(binding.device, binding.player, source).filter((other) => nameOf(other) !== nameOf(binding));
  }

  /** Binds `source`. An action that had it gets the freed control in exchange, so that none is left without. */
  with(binding: Binding, source: string): Rebound {
    const swapped = this.conflictsOf(binding, source).map((other) => [nameOf(other), this.sourceOf(binding)]);
    return { ...this.rebound, ...Object.fromEntries(swapped), [nameOf(binding)]: source };
  }

  isRebound(device: BindingDevice): boolean {
    return Object.keys(this.rebound).some((name) => name.startsWith(device));
  }
}
