import type { Action, Control, Input } from '../../app/input';
import { PadReader, type PadState } from './pad-reader';

const REPEAT_DELAY_MS = 400;
const REPEAT_EVERY_MS = 120;

export interface PluggedPad extends PadState {
  readonly id: string;
  readonly index: number;
  readonly connected: boolean;
}

export interface PadWatcher {
  connected(): void;
  /** Only for the pad that the player was using. */
  lost(): void;
}

interface KnownPad {
  readonly reader: PadReader;
  /** For each action that is down, when it repeats next. */
  readonly down: Map<Action, number>;
}

/** Polls every pad ourselves: Phaser's plugin throws in locked-down frames and keeps directions down after unplugging. */
export class Gamepads {
  private readonly known = new Map<string, KnownPad>();
  private inUse?: string;
  private isRefused = false;

  constructor(
    private readonly input: Input,
    private readonly watcher: PadWatcher,
    private readonly list: () => readonly (PluggedPad | null)[] = () => navigator.getGamepads(),
  ) {}

  poll(nowMs: number): void {
    const plugged = this.plugged();
    for (const [name, pad] of this.known) {
      if (plugged.has(name)) continue;
      this.update(name, pad, new Set(), nowMs);
      this.known.delete(name);
      this.input.pads.delete(name);
      if (name === this.inUse && this.input.device.peek() === 'pad') this.watcher.lost();
    }
    for (const [name, state] of plugged) {
      const pad = this.known.get(name) ?? this.welcome(name);
      this.update(name, pad, pad.reader.read(state), nowMs);
    }
  }

  /** By slot and model, since another pad can take over a slot between two frames. */
  private plugged(): Map<string, PluggedPad> {
    if (this.isRefused) return new Map();
    try {
      return new Map([...this.list()].flatMap((pad) => (pad?.connected ? [[`pad ${pad.index} ${pad.id}`, pad]] : [])));
    } catch {
      // A frame's permissions never change, and the browser logs each refusal.
      this.isRefused = true;
      return new Map();
    }
  }

  private welcome(name: string): KnownPad {
    const pad: KnownPad = { reader: new PadReader(), down: new Map() };
    this.known.set(name, pad);
    this.input.pads.add(name);
    this.watcher.connected();
    return pad;
  }

  private update(name: string, { down }: KnownPad, actions: ReadonlySet<Action>, nowMs: number): void {
    const control = (action: Action): Control => ({
      id: `${name} ${action}`,
      device: 'pad',
      pad: name,
      // The Start button pauses a game, and starts one from the menu.
      actions: action === 'pause' ? ['pause', 'start'] : [action],
    });
    for (const action of down.keys()) {
      if (actions.has(action)) continue;
      down.delete(action);
      this.input.release(control(action).id);
    }
    for (const action of actions) {
      const repeatsAt = down.get(action);
      if (repeatsAt === undefined) {
        this.inUse = name;
        down.set(action, nowMs + REPEAT_DELAY_MS);
        this.input.press(control(action));
      } else if (nowMs >= repeatsAt) {
        down.set(action, nowMs + REPEAT_EVERY_MS);
        this.input.repeat(control(action));
      }
    }
  }
}
