import { signal } from '@preact/signals';
import { type Direction, isDirection } from '../../domain/core/direction';
import type { Action } from './actions';
import { type BindingDevice, Bindings, type Player } from './bindings';

export type Device = 'keyboard' | 'pad' | 'touch' | 'mouse';

/** One key, button, stick direction or swipe. */
export interface Control {
  readonly id: string;
  readonly device: Device;
  /** A key's code or a button's number, for the controls that can be rebound. */
  readonly source?: string;
  /** Whose it is, in a game for two. */
  readonly player?: Player;
  /** It is unbound, and works only in menus. */
  readonly isSpare?: boolean;
  /** Which pad it is on, for games with two players. */
  readonly pad?: string;
  /** Offered in turn until one is taken: Esc goes back where it can, and pauses otherwise. */
  readonly actions: readonly Action[];
}

export interface Press {
  readonly action: Action;
  readonly control: Control;
  /** True for the auto-repeats of a held direction, which move through menus. */
  readonly isRepeat: boolean;
}

/** Returns whether it took the press. */
export type InputListener = (press: Press) => boolean;

/** The one place where every device becomes actions. The newest listener is asked first. */
export class Input {
  /** The device last used, for on-screen hints. */
  readonly device = signal<Device>('keyboard');
  /** Any press of the player's, taken or not. Browsers allow sound only after one. */
  readonly gestures = signal(0);
  /** What is printed on each key, by its code, where the browser tells. */
  readonly keyLabels = signal<ReadonlyMap<string, string>>(new Map());
  /** The pads that have a player's seat, by the names that their controls carry. */
  readonly pads = new Set<string>();
  /** False in a frame that the keys do not reach. */
  readonly hasFocus = signal(true);
  /** Pads reach every frame of a page at once, which is too many where it shows two games. */
  padsNeedFocus = false;
  readonly bindings = signal(new Bindings());
  /** While it is set, it gets every key and button, and the listeners get none. */
  capture?: (control: Control) => void;
  private readonly held = new Map<string, Control>();
  private listeners: readonly InputListener[] = [];

  constructor(private readonly isBlocked: () => boolean = () => false) {}

  listen(listener: InputListener): () => void {
    this.listeners = [listener, ...this.listeners];
    return () => {
      this.listeners = this.listeners.filter((other) => other !== listener);
    };
  }

  use(device: Device): void {
    this.device.value = device;
    this.gestures.value++;
  }

  press(control: Control): void {
    if (!this.accepts(control)) return;
    this.use(control.device);
    if (this.capture && control.source) {
      this.capture(control);
      return;
    }
    this.held.delete(control.id);
    this.held.set(control.id, control);
    this.offer(control, false);
  }

  repeat(control: Control): void {
    if (this.capture || !this.accepts(control) || !control.actions.some(isDirection)) return;
    // A key that was kept down through a loss of focus is held again.
    if (!this.held.has(control.id)) this.held.set(control.id, control);
    this.offer(control, true);
  }

  release(id: string): void {
    this.held.delete(id);
  }

  releaseAll(): void {
    this.held.clear();
  }

  /** The directions that are down now, the newest last: one player's, or anybody's. */
  heldDirections(player?: Player): Direction[] {
    return [...this.held.values()].flatMap((control) =>
      control.isSpare || (player !== undefined && player !== (control.player ?? 0))
        ? []
        : control.actions.filter(isDirection),
    );
  }

  get isAnyHeld(): boolean {
    return this.held.size > 0;
  }

  isHeld(action: Action): boolean {
    return [...this.held.values()].some(({ actions }) => actions.includes(action));
  }

  isDown(device: Device, source: string): boolean {
    return [...this.held.values()].some((control) => control.device === device && control.source === source);
  }

  /** A key, or a button of this player's pad, with the actions that are bound to it now. */
  controlAt(device: BindingDevice, player: Player, source: string): Omit<Control, 'id'> {
    const bindings = this.bindings.peek();
    const matches = bindings.bindingsAt(device, player, source);
    if (matches.length === 0)
      return { device, source, player, isSpare: true, actions: bindings.spareAt(device, source) };
    return { device, source, player: matches[0]?.player, actions: matches.map(({ action }) => action) };
  }

  /** Whether the key with this letter on it has a job, and so cannot answer a question. */
  isLetterBound(letter: string): boolean {
    const [code = `Key${letter}`] = [...this.keyLabels.value].find(([, label]) => label.toUpperCase() === letter) ?? [];
    return !this.controlAt('keyboard', 0, code).isSpare;
  }

  private accepts({ device }: Control): boolean {
    return !this.isBlocked() && (device !== 'pad' || !this.padsNeedFocus || this.hasFocus.peek());
  }

  private offer(control: Control, isRepeat: boolean): void {
    const { listeners } = this;
    control.actions.some((action) => listeners.some((listener) => listener({ action, control, isRepeat })));
  }
}
