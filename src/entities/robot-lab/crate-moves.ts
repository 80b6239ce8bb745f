import { type Card, orderOf } from '../../domain/robot-lab/cards';
import type { LabState, Step } from '../../domain/robot-lab/lab';
import { type SortStep, swap } from '../../domain/robot-lab/sorts';
import { hump } from '../../engine/motion';

/** A place on the belt or on the shelf, or off the belt's end. */
export type Place = { readonly on: 'belt' | 'shelf' | 'floor'; readonly index: number };

/** One crate at one moment: `share` of the way between two places. */
export interface CrateMove {
  readonly value: number;
  readonly from: Place;
  readonly to: Place;
  readonly share: number;
  /** How high its way arches, in crates. */
  readonly arch: number;
  readonly isLit: boolean;
}

const SORT_MS = { compare: 170, swap: 330 } as const;
const LONGEST_SORT_MS = 6000;

function sortLength(sort: readonly SortStep[]): number {
  return sort.reduce((sum, { type }) => sum + SORT_MS[type], 0);
}

/** How long a step is shown, at normal speed. */
export function lengthOf({ card, effect, sort }: Step): number {
  if (effect !== 'ran') return { threw: 750, skipped: 380, caught: 560 }[effect];
  const { action } = orderOf(card);
  if (action === 'think') return Math.max(400, Math.min(LONGEST_SORT_MS, sortLength(sort)));
  return action === 'speak' ? 850 : action === 'mark' ? 200 : 480;
}

function resting(on: Place['on'], values: readonly number[]): CrateMove[] {
  return values.map((value, index) => ({
    value,
    from: { on, index },
    to: { on, index },
    share: 0,
    arch: 0,
    isLit: false,
  }));
}

export function cratesAtRest({ belt, shelf }: LabState): CrateMove[] {
  return [...resting('shelf', shelf), ...resting('belt', belt)];
}

/** Replays the robot's own comparisons and swaps. */
function sorting({ before, sort }: Step, share: number): CrateMove[] {
  const values = [...before.belt];
  let leftMs = share * sortLength(sort);
  for (const { type, left, right } of sort) {
    if (leftMs < SORT_MS[type]) {
      return resting('belt', values).map((crate, index) => {
        if (index !== left && index !== right) return crate;
        const moving = { ...crate, share: leftMs / SORT_MS[type], isLit: true };
        if (type === 'compare') return { ...moving, arch: 0.16 };
        return { ...moving, to: { on: 'belt', index: left + right - index }, arch: index === left ? 1 : 0.3 };
      });
    }
    leftMs -= SORT_MS[type];
    if (type === 'swap') swap(values, left, right);
  }
  return resting('belt', values);
}

/** Where every crate is, `share` of the way through a step. */
export function cratesDuring(step: Step, share: number): CrateMove[] {
  const { before, after, card, effect } = step;
  if (share >= 1 || effect !== 'ran') return cratesAtRest(after);
  const [shelf, belt] = [resting('shelf', before.shelf), resting('belt', before.belt)];
  const last = belt.length - 1;
  const send = (crate: CrateMove, on: Place['on'], index: number, arch: number): CrateMove => ({
    ...crate,
    to: { on, index },
    share,
    arch,
  });
  const onBelt = (move: (crate: CrateMove, index: number) => CrateMove): CrateMove[] => [...shelf, ...belt.map(move)];

  switch (orderOf(card).action) {
    case 'think':
      return [...shelf, ...sorting(step, share)];
    case 'speak':
      return onBelt((crate, index) => ({ ...crate, isLit: Math.floor(share * belt.length) === index }));
    case 'increment':
    case 'decrement':
    case 'negate':
      return onBelt((crate, index) => ({
        ...crate,
        share,
        arch: 0.4,
        isLit: hump(share) > 0.5,
        value: (share > 0.5 ? after : before).belt[index] ?? 0,
      }));
    case 'flip':
      return onBelt((crate, index) => send(crate, 'belt', last - index, index < last / 2 ? 1 : 0.25));
    case 'roll':
      return onBelt((crate, index) =>
        index === 0 ? send(crate, 'belt', last, 1.15) : send(crate, 'belt', index - 1, 0),
      );
    case 'drop':
      return onBelt((crate, index) => (index === last ? send(crate, 'floor', index, 0.7) : crate));
    case 'stash':
      return onBelt((crate, index) => (index === last ? send(crate, 'shelf', shelf.length, 0.8) : crate));
    case 'fetch':
      return [
        ...belt,
        ...shelf.map((crate, index) => (index === shelf.length - 1 ? send(crate, 'belt', belt.length, 0.8) : crate)),
      ];
    case 'if':
    case 'again':
      // The crates that the question is about light up.
      return [
        ...shelf.map((crate) => ({ ...crate, isLit: card.endsWith(':shelf') })),
        ...belt.map((crate, index) => ({ ...crate, isLit: isAskedAbout(card, index, last) })),
      ];
    case 'power':
    case 'catch':
    case 'mark':
      return cratesAtRest(after);
  }
}

function isAskedAbout(card: Card, index: number, last: number): boolean {
  const order = orderOf(card);
  if (!('condition' in order) || order.condition === 'shelf') return false;
  const { condition } = order;
  return condition === 'belt' || condition === 'jumbled' || index === last || (condition === 'larger' && index === 0);
}
