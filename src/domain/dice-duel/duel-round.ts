import type { RoundStatus, Snapshots } from '../core/rules';
import type { Duel, DuelCommand, Exchange, Pair, Seat } from './duel';
import type { Opponent } from './opponents';

export interface DuelSetup {
  readonly seed: number;
  /** Undefined where two people play. */
  readonly opponent: Opponent | undefined;
  /** As typed. */
  readonly names: Pair<string>;
  /** For each roll. */
  readonly dice: number;
}

/** A duel of any mode, with its record. A duel is short, so its snapshot is simply the commands that led to it. */
export class DuelRound<D extends Duel = Duel> implements Duel, Snapshots<readonly DuelCommand[]> {
  duel: D;
  /** All that have been carried out, by both seats. */
  given: readonly DuelCommand[] = [];
  /** One for each of those. */
  exchanges: readonly Exchange[] = [];

  constructor(private readonly createDuel: () => D) {
    this.duel = createDuel();
  }

  get status(): RoundStatus {
    return this.duel.status;
  }

  get mover(): Seat {
    return this.duel.mover;
  }

  get commands(): readonly DuelCommand[] {
    return this.duel.commands;
  }

  table(): Exchange {
    return this.duel.table();
  }

  step(command: DuelCommand): readonly Exchange[] {
    const exchanges = this.duel.step(command);
    if (exchanges.length > 0) this.given = [...this.given, command];
    this.exchanges = [...this.exchanges, ...exchanges];
    return exchanges;
  }

  snapshot(): readonly DuelCommand[] {
    return this.given;
  }

  restore(commands: readonly DuelCommand[]): void {
    this.duel = this.createDuel();
    this.exchanges = commands.flatMap((command) => this.duel.step(command));
    this.given = commands;
  }
}
