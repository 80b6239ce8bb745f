import type { Seat } from '../../domain/dice-duel/duel';

/** Keeps two players' pads from taking each other's turns. A single pad can be handed to and fro. */
export class PadSeats {
  private readonly owners = new Map<Seat, string>();

  constructor(private readonly isPlugged: (pad: string) => boolean) {}

  mayAct(pad: string, mover: Seat): boolean {
    const owner = this.owners.get(mover);
    return owner === undefined || owner === pad || !this.isPlugged(owner);
  }

  /** A pad that has no seat yet takes the one that it plays. */
  take(pad: string, mover: Seat): void {
    if (![...this.owners.values()].includes(pad)) this.owners.set(mover, pad);
  }
}
