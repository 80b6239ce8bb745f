import type { RoundStatus } from '../core/rules';
import { type Die, type Duel, type DuelCommand, type Exchange, type Seat, statusOf, unrolled } from './duel';
import type { Game, Move } from './game';
import type { DiceSymbol } from './symbol-dice';

/** Steps through a `Game`, one move for each roll command. */
export class ClassicDuel implements Duel {
  readonly moves: Move[] = [];

  constructor(readonly game: Game) {}

  get status(): RoundStatus {
    const { winner, players } = this.game;
    return statusOf(winner && (winner === players[0] ? 0 : 1), this.moves.length > 0);
  }

  get mover(): Seat {
    return this.moves.length % 2 === 0 ? 0 : 1;
  }

  get commands(): DuelCommand[] {
    return this.game.winner ? [] : ['roll'];
  }

  table(): Exchange {
    const { players, dices, round } = this.game;
    const dice = unrolled(dices.length);
    return {
      kind: 'waiting',
      attacker: this.mover,
      round: this.mover === 0 ? round + 1 : round,
      points: [players[0].points, players[1].points],
      attack: dice,
      defence: dice,
      swords: 0,
      shields: 0,
      damage: 0,
    };
  }

  step(command: DuelCommand): Exchange[] {
    if (!this.commands.includes(command)) return [];
    const table = this.table();
    const move = this.game.nextMove();
    this.moves.push(move);
    const rolled = (symbol: DiceSymbol): Die => ({ symbol, isRolled: true });
    const { swords, shields, damage } = move;
    return [
      {
        ...table,
        kind: 'struck',
        attack: move.attackRoll.map(rolled),
        defence: move.defenceRoll.map(rolled),
        swords,
        shields,
        damage,
      },
    ];
  }
}
