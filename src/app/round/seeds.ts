/** Where each round's seed comes from. */
export class Seeds {
  /** The seed that the host asked for. It holds until the player goes back to the menu. */
  fromHost?: number;

  constructor(
    private readonly fromAddress: number | undefined,
    private readonly fresh: () => number,
  ) {}

  next(): number {
    return this.fromHost ?? this.fromAddress ?? this.fresh();
  }
}
