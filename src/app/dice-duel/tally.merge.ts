import type { MergeRule } from '../saves/merge';
import { entriesIn } from '../saves/slot';
import { LOSSES, WINS } from './duel.slots';
import { partsOf, withParts } from './tally-parts';

const mergeTallies: MergeRule = (merged, own, other) => {
  const tallies = [...entriesIn(merged, WINS), ...entriesIn(merged, LOSSES)].map(([tally]) => tally);
  return [...new Set(tallies)].reduce((save, tally) => {
    const parts = partsOf(own, tally);
    for (const [name, [wins, losses]] of Object.entries(partsOf(other, tally)))
      parts[name] = [Math.max(wins, parts[name]?.[0] ?? 0), Math.max(losses, parts[name]?.[1] ?? 0)];
    return withParts(save, tally, parts);
  }, merged);
};

export default mergeTallies;
