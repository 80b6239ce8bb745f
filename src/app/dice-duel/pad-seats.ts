import type { Seat } from '../../domain/dice-duel/duel';

/** Keeps two players' pads from taking each other's turns. A single pad can be handed to and fro. */
export class PadSeats {
  private readonly seats = new Map<string, Seat>();

  /** The first pad to act on a seat's turn takes that seat. */
  mayAct(pad: string, mover: Seat): boolean {
    const isSeatTaken = [...this.seats.values()].includes(mover);
    if (!isSeatTaken && !this.seats.has(pad)) this.seats.set(pad, mover);
    return !isSeatTaken || this.seats.get(pad) === mover;
  }

  /** After a pause, pads may have changed hands or been unplugged. */
  clear(): void {
    this.seats.clear();
  }
}
