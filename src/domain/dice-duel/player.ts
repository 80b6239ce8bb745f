/** Classic's. The package exports `Player`, so this can never change. */
export const STARTING_POINTS = 10;

export class Player {
  private remaining = STARTING_POINTS;

  constructor(readonly name: string) {}

  get points(): number {
    return this.remaining;
  }

  takeDamage(damage: number): void {
    this.remaining = Math.max(0, this.remaining - damage);
  }
}
