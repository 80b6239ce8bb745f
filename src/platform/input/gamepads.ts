import type { Player } from '../../app/input/bindings';
import type { Control, Input } from '../../app/input/input';
import type { Rumble } from '../../theme/theme';
import { type PadPart, PadReader, type PadState } from './pad-reader';
import { type PadHistory, SeatClaim } from './pad-seat';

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

interface ListedPad {
  readonly reader: PadReader;
  readonly claim: SeatClaim;
  /** What was down in the last frame. */
  parts: ReadonlySet<PadPart>;
}

interface SeatedPad extends PadHistory {
  readonly player: Player;
  /** For each button or stick direction that is down, when it repeats next. */
  readonly down: Map<PadPart, number>;
  readonly pressedAt: Map<PadPart, number>;
}

/** By slot and model, since another pad can take over a slot between two frames. */
function pluggedOf(pads: readonly (PluggedPad | null)[]): Map<string, PluggedPad> {
  const plugged = new Map<string, PluggedPad>();
  for (const pad of pads) if (pad?.connected) plugged.set(`pad ${pad.index} ${pad.id}`, pad);
  return plugged;
}

/** Polls every pad ourselves: Phaser's plugin throws in locked-down frames and keeps directions down after unplugging. */
export class Gamepads {
  private readonly listed = new Map<string, ListedPad>();
  private readonly seated = new Map<string, SeatedPad>();
  private inUse?: string;
  private isRefused = false;

  constructor(
    private readonly input: Input,
    private readonly watcher: PadWatcher,
    private readonly list: () => readonly (PluggedPad | null)[] = () => navigator.getGamepads(),
  ) {}

  /** How soon to poll again while there are no frames. A new pad is announced by an event too. */
  get pollGapMs(): number {
    return this.listed.size > 0 ? 16 : 250;
  }

  poll(nowMs: number): void {
    const pads = this.all();
    if (this.listed.size === 0 && !pads.some(Boolean)) return;
    const plugged = pluggedOf(pads);
    for (const name of this.listed.keys()) if (!plugged.has(name)) this.forget(name, nowMs);
    // Seated pads come first, to be compared with. Of a pad's two listings, the mapped one should get the seat.
    const rank = ([name, { mapping }]: [string, PluggedPad]): number =>
      this.seated.has(name) ? 0 : mapping === 'standard' ? 1 : 2;
    for (const [name, state] of [...plugged].sort((a, b) => rank(a) - rank(b))) this.read(name, state, nowMs);
  }

  /** Only for a player who is holding a pad. */
  rumble(rumble: Rumble | undefined): void {
    if (!rumble || this.input.device.peek() !== 'pad') return;
    const [strength, duration] = rumble;
    pluggedOf(this.all())
      .get(this.inUse ?? '')
      ?.vibrationActuator?.playEffect?.('dual-rumble', { duration, strongMagnitude: strength, weakMagnitude: strength })
      .catch(() => undefined);
  }

  private all(): readonly (PluggedPad | null)[] {
    try {
      if (!this.isRefused) return this.list();
    } catch {
      // A frame's permissions never change, and the browser logs each refusal.
      this.isRefused = true;
    }
    return [];
  }

  private read(name: string, state: PluggedPad, nowMs: number): void {
    const pad = this.listed.get(name) ?? { reader: new PadReader(), claim: new SeatClaim(), parts: new Set() };
    const [before, parts] = [pad.parts, pad.reader.read(state)];
    this.listed.set(name, pad);
    pad.parts = parts;
    const seat = this.seated.get(name);
    if (seat) {
      this.update(name, seat, parts, nowMs);
      return;
    }
    const pressed = [...parts].filter((part) => !before.has(part));
    const first = pad.claim.check(pressed, state.mapping, [...this.seated.values()], nowMs);
    if (first !== undefined) this.update(name, this.seat(name, state.mapping), new Set([first, ...parts]), nowMs);
  }

  private seat(name: string, mapping: string): SeatedPad {
    // A pad keeps its player, so that one which is plugged back in gets its own seat again.
    const player = [...this.seated.values()].some((other) => other.player === 0) ? 1 : 0;
    const pad: SeatedPad = { player, mapping, down: new Map(), pressedAt: new Map() };
    this.seated.set(name, pad);
    this.input.pads.add(name);
    this.watcher.connected();
    return pad;
  }

  private forget(name: string, nowMs: number): void {
    this.listed.delete(name);
    const pad = this.seated.get(name);
    if (!pad) return;
    this.update(name, pad, new Set(), nowMs);
    this.seated.delete(name);
    this.input.pads.delete(name);
    this.watcher.lost(name === this.inUse && this.input.device.peek() === 'pad');
  }

  private controlOf(pad: string, part: PadPart): Control {
    const player = this.seated.get(pad)?.player ?? 0;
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

  private update(name: string, { down, pressedAt }: SeatedPad, parts: ReadonlySet<PadPart>, nowMs: number): void {
    for (const part of down.keys()) {
      if (parts.has(part)) continue;
      down.delete(part);
      this.input.release(this.controlOf(name, part).id);
    }
    for (const part of parts) {
      const repeatsAt = down.get(part);
      if (repeatsAt === undefined) {
        this.inUse = name;
        pressedAt.set(part, nowMs);
        down.set(part, nowMs + REPEAT_DELAY_MS);
        this.input.press(this.controlOf(name, part));
      } else if (nowMs >= repeatsAt) {
        down.set(part, nowMs + REPEAT_EVERY_MS);
        this.input.repeat(this.controlOf(name, part));
      }
    }
  }
}
