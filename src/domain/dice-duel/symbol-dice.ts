export const DiceSymbol = Object.freeze({ SWORD: 'SWORD', SHIELD: 'SHIELD' });
export type DiceSymbol = (typeof DiceSymbol)[keyof typeof DiceSymbol];

/** A source of randomness, like `Math.random`: from 0 up to 1. Each roll of a die draws once; below 0.5 is a sword. */
export type Chance = () => number;

// biome-ignore lint/plugin: only for users of the package who pass no source; the game always passes a seeded one
const unseeded: Chance = () => Math.random();

export class SymbolDice {
  private showing: DiceSymbol;

  /** A die rolls when it is made. */
  constructor(private readonly chance: Chance = unseeded) {
    this.showing = this.rollTheDice();
  }

  get symbol(): DiceSymbol {
    return this.showing;
  }

  rollTheDice(): DiceSymbol {
    this.showing = this.chance() < 0.5 ? DiceSymbol.SWORD : DiceSymbol.SHIELD;
    return this.showing;
  }
}

/** Each shield stops one sword. */
export function damageOf(swords: number, shields: number): number {
  return Math.max(0, swords - shields);
}

export function countOf(symbol: DiceSymbol, symbols: readonly DiceSymbol[]): number {
  return symbols.filter((other) => other === symbol).length;
}
