import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Choice, GameOffer } from '../navigation/choice';
import { LAST_GAME } from '../navigation/last-level.slots';
import type { Saves } from '../saves/saves';
import { entryIn, withEntry } from '../saves/slot';
import { ENDED, UNFINISHED } from './round.slots';
import { type Stake, type StoredRound, type Unfinished, unfinishedIn } from './unfinished';

/** Counts a round that is given up, as a loss or as a score. Each game has its own. */
export type Forfeit = (saves: Saves, stake: Stake) => void;

export function hasCost({ kind }: Stake): boolean {
  return kind === 'loss' || kind === 'score';
}

/** Stores the round on the screen as it goes. Its first move gives up the game's earlier unfinished round. */
export class RoundKeeper {
  /** The earlier round, for as long as the player can still go back to it. */
  readonly earlier: ReadonlySignal<Unfinished | undefined>;
  /** Whether another tab has continued this round, or has given it up and counted it. */
  readonly isTakenOver: ReadonlySignal<boolean>;
  /** What giving this round up would cost. Undefined before its first move, and after its end. */
  readonly stake = signal<Stake | undefined>(undefined);
  private id: string;
  private hasEnded = false;

  constructor(
    private readonly saves: Saves,
    game: GameOffer,
    private readonly forfeit?: Forfeit,
    continued?: Unfinished,
  ) {
    this.id = continued?.id ?? saves.newId();
    if (continued) this.write(continued);
    this.earlier = computed(() => (this.stake.value || this.hasEnded ? undefined : unfinishedIn(saves, [game])));
    this.isTakenOver = computed(() => {
      const stake = this.stake.value;
      if (!stake) return false;
      const stored = saves.entry(UNFINISHED, this.id).get();
      return stored ? stored.visit !== saves.visit : hasCost(stake) && this.isEnded(this.id);
    });
  }

  keep(round: Pick<StoredRound, keyof Choice | 'daily' | 'code' | 'extra' | 'stake'>): void {
    this.saves.refresh();
    if (this.hasEnded || this.isTakenOver.peek()) return;
    // Another tab has dropped it at no cost, so it simply goes on as a new one.
    if (this.isEnded(this.id)) this.id = this.saves.newId();
    batch(() => {
      this.giveUpEarlier();
      this.write(round);
    });
  }

  giveUpEarlier(): void {
    this.saves.refresh();
    const earlier = this.earlier.peek();
    if (!earlier) return;
    this.remove(earlier.id);
    this.forfeit?.(this.saves, earlier.stake);
  }

  giveUp(): void {
    const stake = this.stake.peek();
    this.end();
    if (stake) this.forfeit?.(this.saves, stake);
  }

  end(): void {
    if (this.hasEnded) return;
    batch(() => {
      this.giveUpEarlier();
      this.hasEnded = true;
      if (this.stake.peek()) this.remove(this.id);
      this.stake.value = undefined;
    });
  }

  private isEnded(id: string): boolean {
    return this.saves.entry(ENDED).get()?.includes(id) ?? false;
  }

  private write({
    game,
    mode,
    difficulty,
    level,
    daily,
    code,
    extra,
    stake,
  }: Parameters<RoundKeeper['keep']>[0]): void {
    const { saves } = this;
    // Later than any other, also where a clock is wrong.
    const atMs = Math.max(Date.now(), ...saves.entries(UNFINISHED).map(([, other]) => other.atMs + 1));
    saves
      .entry(UNFINISHED, this.id)
      .set({ game, mode, difficulty, level, daily, code, extra, stake, visit: saves.visit, atMs });
    if (saves.entry(LAST_GAME).get() !== game) saves.entry(LAST_GAME).set(game);
    this.stake.value = stake;
  }

  private remove(id: string): void {
    this.saves.change((save) =>
      withEntry(withEntry(save, UNFINISHED, id, undefined), ENDED, '', ENDED.merge(entryIn(save, ENDED) ?? [], [id])),
    );
  }
}
