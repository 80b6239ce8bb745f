import type { PadPart } from './pad-reader';

/** The two listings of one pad report a press within this time of each other. */
const ECHO_MS = 50;
/** Higher buttons do nothing here, and a flight stick's switches are on all the time. */
const LAST_BUTTON = 15;

export interface PadHistory {
  readonly mapping: string;
  /** When each part last went down. */
  readonly pressedAt: ReadonlyMap<PadPart, number>;
}

/**
 * Decides when a listed device takes a player's seat: at its first real press. Steam Input and some adapters list one pad
 * twice, so a press that a seated pad has made at the same moment is only an echo.
 */
export class SeatClaim {
  private hasEchoed = false;
  private waiting?: { readonly part: PadPart; readonly atMs: number };

  /** Call on every frame with the parts that have just gone down. Returns the press that wins the seat. */
  check(
    pressed: readonly PadPart[],
    mapping: string,
    seated: readonly PadHistory[],
    nowMs: number,
  ): PadPart | undefined {
    const part = pressed.find((each) => typeof each === 'string' || each <= LAST_BUTTON);
    if (part !== undefined) this.waiting ??= { part, atMs: nowMs };
    const { waiting } = this;
    if (!waiting) return undefined;
    const isEcho = seated.some((other) =>
      // Under another mapping, the same button may have another number.
      [...other.pressedAt].some(
        ([each, atMs]) => (each === waiting.part || other.mapping !== mapping) && atMs >= waiting.atMs - ECHO_MS,
      ),
    );
    if (isEcho) {
      this.hasEchoed = true;
      this.waiting = undefined;
    }
    // Either listing may be the quicker one, so one that has echoed must wait for the other.
    return isEcho || (this.hasEchoed && nowMs - waiting.atMs <= ECHO_MS) ? undefined : waiting.part;
  }
}
