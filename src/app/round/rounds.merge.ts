import type { MergeRule } from '../saves/merge';
import { entryIn, withEntry } from '../saves/slot';
import { ENDED, UNFINISHED } from './round.slots';

/** A round that has ended on either side stays ended. */
const dropEndedRounds: MergeRule = (merged, own, other) =>
  [own, other]
    .flatMap((save) => entryIn(save, ENDED) ?? [])
    .reduce((save, id) => (entryIn(save, UNFINISHED, id) ? withEntry(save, UNFINISHED, id, undefined) : save), merged);

export default dropEndedRounds;
