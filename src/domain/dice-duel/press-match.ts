import type { RoundStatus } from '../core/rules';
import {
  type Duel,
  type DuelCommand,
  type Exchange,
  isKnockout,
  otherSeat,
  type Pair,
  pointsAfter,
  type Seat,
  statusOf,
  unrolled,
  withSeat,
} from './duel';
import { type Position, PRESS, type PressTuning, type Stand, stakesOf } from './press-rules';
import { type Chance, countOf, DiceSymbol, SymbolDice } from './symbol-dice';

/** A match between two steps. */
export interface PressState {
  readonly wins: Pair<number>;
  readonly points: Pair<number>;
  readonly mover: Seat;
  /** The guard that the mover has to get past. */
  readonly guard: number;
  /** The swords on show, once the mover has rolled. */
  readonly swords?: number;
}

/** The start of a bout. The seats take turns to begin. */
function newBout(wins: Pair<number>, { points, openingGuard }: PressTuning): PressState {
  const mover = (wins[0] + wins[1]) % 2 === 0 ? 0 : 1;
  return { wins, points: [points, points], mover, guard: openingGuard };
}

export function afterBout(wins: Pair<number>, winner: Seat, tuning: PressTuning): PressState {
  return newBout(withSeat(wins, winner, wins[winner] + 1), tuning);
}

export function boutOf({ wins }: PressState): number {
  return wins[0] + wins[1] + 1;
}

export function matchWinner({ wins }: PressState, { boutsToWin }: PressTuning): Seat | undefined {
  return ([0, 1] as const).find((seat) => wins[seat] >= boutsToWin);
}

export function standOf({ points, mover, guard }: PressState): Stand {
  return { own: points[mover], opponent: points[otherSeat(mover)], guard };
}

export function positionOf(state: PressState): Position | undefined {
  return state.swords === undefined ? undefined : { ...standOf(state), swords: state.swords };
}

/** Press, best of three. */
export class PressMatch implements Duel {
  state: PressState;
  /** Each command, and the state that it was given in. */
  readonly history: { readonly state: PressState; readonly command: DuelCommand }[] = [];
  private dice: readonly SymbolDice[] = [];

  constructor(
    private readonly chance: Chance,
    readonly tuning = PRESS,
  ) {
    this.state = newBout([0, 0], tuning);
  }

  get status(): RoundStatus {
    return statusOf(matchWinner(this.state, this.tuning), this.history.length > 0);
  }

  get mover(): Seat {
    return this.state.mover;
  }

  get commands(): DuelCommand[] {
    const { swords } = this.state;
    if (matchWinner(this.state, this.tuning) !== undefined) return [];
    if (swords === undefined) return ['roll'];
    return swords < this.tuning.dice ? ['strike', 'press'] : ['strike'];
  }

  table(): Exchange {
    const { points, mover, guard } = this.state;
    return {
      kind: 'waiting',
      attacker: mover,
      round: boutOf(this.state),
      points,
      attack: unrolled(this.tuning.dice),
      defence: Array.from({ length: guard }, () => ({ symbol: DiceSymbol.SHIELD, isRolled: false })),
      swords: 0,
      shields: guard,
      damage: 0,
    };
  }

  step(command: DuelCommand): Exchange[] {
    if (!this.commands.includes(command)) return [];
    this.history.push({ state: this.state, command });
    const position = positionOf(this.state);
    if (!position) return [this.roll()];
    return [command === 'press' ? this.press(position) : this.strike(position)];
  }

  private roll(): Exchange {
    this.dice = Array.from({ length: this.tuning.dice }, () => new SymbolDice(this.chance));
    const exchange = this.exchange('rolled', this.dice);
    this.state = { ...this.state, swords: exchange.swords };
    return exchange;
  }

  private press({ swords }: Position): Exchange {
    const shields = this.dice.filter((die) => die.symbol === DiceSymbol.SHIELD);
    for (const die of shields) die.rollTheDice();
    const exchange = this.exchange('rolled', shields);
    if (exchange.swords === swords) return this.endTurn({ ...exchange, kind: 'fumbled' }, 0);
    this.state = { ...this.state, swords: exchange.swords };
    return exchange;
  }

  private strike(position: Position): Exchange {
    const { damage, shields } = stakesOf(position, this.tuning);
    return this.endTurn({ ...this.exchange('struck', []), damage }, shields);
  }

  private endTurn(exchange: Exchange, guard: number): Exchange {
    const { wins, mover } = this.state;
    this.state = isKnockout(exchange)
      ? afterBout(wins, mover, this.tuning)
      : { wins, points: pointsAfter(exchange), mover: otherSeat(mover), guard };
    return exchange;
  }

  private exchange(kind: Exchange['kind'], rolled: readonly SymbolDice[]): Exchange {
    const attack = this.dice.map((die) => ({ symbol: die.symbol, isRolled: rolled.includes(die) }));
    return {
      ...this.table(),
      kind,
      attack,
      swords: countOf(
        DiceSymbol.SWORD,
        attack.map((die) => die.symbol),
      ),
    };
  }
}
