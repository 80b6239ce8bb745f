import type { MergeRule } from '../saves/merge';
import { knownSettings } from '../settings/settings';
import { type Binding, Bindings, bindingsOf, nameOf } from './bindings';

/** Takes each key and button that the other save has remapped, unless the player has given it to another action. */
const mergeBindings: MergeRule = (merged, own, other) => {
  const [mine, theirs] = [knownSettings(own.settings).bindings, knownSettings(other.settings).bindings];
  if (!mine || !theirs) return merged;
  const both = new Bindings({ ...mine, ...theirs });
  const isOnlyMine = (binding: Binding): boolean => nameOf(binding) in mine && !(nameOf(binding) in theirs);
  const clashing = (['keyboard', 'pad'] as const)
    .flatMap((device) => [...bindingsOf(device, 0), ...bindingsOf(device, 1)])
    .filter((binding) => both.conflictsOf(binding).some(isOnlyMine))
    .map(nameOf);
  const taken = Object.entries(theirs).filter(([name]) => !clashing.includes(name));
  return { ...merged, settings: { ...merged.settings, bindings: { ...mine, ...Object.fromEntries(taken) } } };
};

export default mergeBindings;
