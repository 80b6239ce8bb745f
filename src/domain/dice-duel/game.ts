import { DICE, isDiceCount } from './dice-count';
import { nameThePlayers } from './names';
import { Player } from './player';
import { type Chance, countOf, DiceSymbol, damageOf, SymbolDice } from './symbol-dice';

/** What happened in one move. */
export interface Move {
  readonly round: number;
  /** The players' names. */
  readonly attacker: string;
  readonly defender: string;
  readonly attackRoll: readonly DiceSymbol[];
  readonly defenceRoll: readonly DiceSymbol[];
  readonly swords: number;
  readonly shields: number;
  /** In full, even where the defender had fewer points. */
  readonly damage: number;
  readonly pointsLeft: number;
}

/** A game of Classic: the players attack in turn, until one has no points left. */
export class Game {
  readonly players: readonly [Player, Player];
  readonly dices: readonly SymbolDice[];
  private roundsBegun = 0;
  private lastAttacker?: Player;

  /** @throws RangeError unless `numberOfDices` is a whole number from 1 to 20. */
  constructor(name1 = '', name2 = '', numberOfDices: number = DICE.usual, chance?: Chance) {
    if (!isDiceCount(numberOfDices)) {
      const given = typeof numberOfDices === 'string' ? `the text "${numberOfDices}"` : numberOfDices;
      throw new RangeError(
        `The number of dice must be a whole number from ${DICE.least} to ${DICE.most}, not ${given}.`,
      );
    }
    const [first, second] = nameThePlayers(name1, name2);
    this.players = [new Player(first), new Player(second)];
    this.dices = Array.from({ length: numberOfDices }, () => new SymbolDice(chance));
  }

  /** The round that has begun; 0 before the first move. */
  get round(): number {
    return this.roundsBegun;
  }

  get winner(): Player | undefined {
    const [first, second] = this.players;
    if (second.points === 0) return first;
    return first.points === 0 ? second : undefined;
  }

  /** Plays on to the end, and returns the moves that this took. */
  play(): Move[] {
    const moves: Move[] = [];
    while (!this.winner) moves.push(this.nextMove());
    return moves;
  }

  /** The move of the player whose turn it is. */
  nextMove(): Move {
    const [first, second] = this.players;
    return this.lastAttacker === first ? this.move(second, first) : this.move(first, second);
  }

  /** @throws Error once the game is over. */
  move(attacker: Player, defender: Player): Move {
    if (this.winner) throw new Error(`The game is over: ${this.winner.name} has won.`);
    if (attacker === this.players[0] || this.roundsBegun === 0) this.roundsBegun++;
    this.lastAttacker = attacker;
    const attackRoll = this.rollTheDices();
    const swords = this.getNumberOfSymbols(DiceSymbol.SWORD);
    const defenceRoll = this.rollTheDices();
    const shields = this.getNumberOfSymbols(DiceSymbol.SHIELD);
    const damage = damageOf(swords, shields);
    defender.takeDamage(damage);
    return {
      round: this.round,
      attacker: attacker.name,
      defender: defender.name,
      attackRoll,
      defenceRoll,
      swords,
      shields,
      damage,
      pointsLeft: defender.points,
    };
  }

  rollTheDices(): DiceSymbol[] {
    return this.dices.map((dice) => dice.rollTheDice());
  }

  getNumberOfSymbols(symbol: DiceSymbol): number {
    return countOf(
      symbol,
      this.dices.map((dice) => dice.symbol),
    );
  }
}
