import type { Player } from '../../app/input/bindings';
import type { Control, Input } from '../../app/input/input';
import type { Direction } from '../../domain/core/direction';
import type { Rumble } from '../../theme/theme';
import { PadReader, type PadState } from './pad-reader';

const REPEAT_DELAY_MS = 400;
const REPEAT_EVERY_MS = 120;

export interface PluggedPad extends PadState {
  readonly id: string;
  readonly index: number;
  readonly connected: boolean;
  readonly vibrationActuator?: Pick<GamepadHapticActuator, 'playEffect'> | null;
}

export interface PadWatcher {
  connected(): void;
  lost(wasInUse: boolean): void;
}

interface KnownPad {
  readonly reader: PadReader;
  readonly player: Player;
  /** For each button or stick direction that is down, when it repeats next. */
  readonly down: Map<number | Direction, number>;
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
    if (plugged.size + this.known.size === 0) return;
    for (const [name, pad] of this.known) {
      if (plugged.has(name)) continue;
      this.update(name, pad, new Set(), nowMs);
      this.known.delete(name);
      this.input.pads.delete(name);
      this.watcher.lost(name === this.inUse && this.input.device.peek() === 'pad');
    }
    for (const [name, state] of plugged) {
      const pad = this.known.get(name) ?? this.welcome(name);
      this.update(name, pad, pad.reader.read(state), nowMs);
    }
  }

  /** Only for a player who is holding a pad. */
  rumble(rumble: Rumble | undefined): void {
    if (!rumble || this.input.device.peek() !== 'pad') return;
    const [strength, duration] = rumble;
    this.plugged()
      .get(this.inUse ?? '')
      ?.vibrationActuator?.playEffect?.('dual-rumble', { duration, strongMagnitude: strength, weakMagnitude: strength })
      .catch(() => undefined);
  }

  /** By slot and model, since another pad can take over a slot between two frames. */
  private plugged(): Map<string, PluggedPad> {
    const plugged = new Map<string, PluggedPad>();
    try {
      if (!this.isRefused)
        for (const pad of this.list()) if (pad?.connected) plugged.set(`pad ${pad.index} ${pad.id}`, pad);
    } catch {
      // A frame's permissions never change, and the browser logs each refusal.
      this.isRefused = true;
    }
    return plugged;
  }

  private welcome(name: string): KnownPad {
    // A pad keeps its player, so that one which is plugged back in gets its own seat again.
    const player = [...this.known.values()].some((other) => other.player === 0) ? 1 : 0;
    const pad: KnownPad = { reader: new PadReader(), player, down: new Map() };
    this.known.set(name, pad);
    this.input.pads.add(name);
    this.watcher.connected();
    return pad;
  }

  private controlOf(pad: string, part: number | Direction): Control {
    const player = this.known.get(pad)?.player ?? 0;
    const own = { id: `${pad} ${part}`, pad };
    if (typeof part === 'string') return { ...own, device: 'pad', player, actions: [part] };
    const control = this.input.controlAt('pad', player, String(part));
    // The Start button pauses a game, and starts one from the menu.
    return {
      ...own,
      ...control,
      actions: control.actions.flatMap((action) => (action === 'pause' ? [action, 'start'] : action)),
    };
  }

  private update(name: string, { down }: KnownPad, parts: ReadonlySet<number | Direction>, nowMs: number): void {
    for (const part of down.keys()) {
      if (parts.has(part)) continue;
      down.delete(part);
      this.input.release(this.controlOf(name, part).id);
    }
    for (const part of parts) {
      const repeatsAt = down.get(part);
      if (repeatsAt === undefined) {
        this.inUse = name;
        down.set(part, nowMs + REPEAT_DELAY_MS);
        this.input.press(this.controlOf(name, part));
      } else if (nowMs >= repeatsAt) {
        down.set(part, nowMs + REPEAT_EVERY_MS);
        this.input.repeat(this.controlOf(name, part));
      }
    }
  }
}
