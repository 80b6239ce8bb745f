// What the entries of the content tables have in common.
import type { Clash } from '../clash';

export interface Entry {
  /** The first edition that offers it, where that is not the first of all. */
  readonly since?: number;
}

/** A rule's own numbers. Hooks are handed them and words are filled from them, so that each stands in one place. */
export interface Numbers {
  readonly amount: number;
  readonly limit: number;
}

export type Hook = (clash: Clash, numbers: Numbers) => void;

/** The moments of a turn at which a charm or a foe's rule can act, in their order. Charms act before the foe. */
export interface Hooks {
  /** The dice are counted, and totals can be changed. */
  readonly tally?: Hook;
  /** The hero has struck, and `clash.dealt` is known. */
  readonly afterStrike?: Hook;
  /** Poison has hurt the foe. */
  readonly afterPoison?: Hook;
  /** The foe has attacked, and `clash.taken` is known. */
  readonly afterAttack?: Hook;
}

/** Makes a table whose keys are its ids, and whose entries may leave out what `defaults` has. */
export function tableOf<Full, Optional extends keyof Full = never>(defaults: Pick<Full, Optional>) {
  return <Id extends string>(entries: Record<Id, Omit<Full, Optional> & Partial<Full>>) =>
    Object.fromEntries(
      Object.entries<object>(entries).map(([id, entry]) => [id, { ...defaults, ...entry }]),
    ) as Readonly<Record<Id, Full>>;
}

/** In the order of the table, on which every draw depends: add new entries at the end. */
export function idsOf<Id extends string>(table: Readonly<Record<Id, Entry>>, edition = Infinity): Id[] {
  return (Object.keys(table) as Id[]).filter((id) => (table[id].since ?? 1) <= edition);
}
