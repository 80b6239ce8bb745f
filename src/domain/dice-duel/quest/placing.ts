// Putting faces on dice.
import { contentOf } from './content/editions';
import type { FaceId } from './content/faces';
import { CRACK_SIDE, type Die, type Item, type Offer, type Place, type Progress } from './state';

export type FaceItem = Extract<Item, { type: 'face' }>;

/** The face that an offer holds. Choosing such an offer takes a place. */
export function faceIn(offer: Offer): FaceItem | undefined {
  return offer.gains.find((item) => item.type === 'face');
}

/** Any side of any die, except that the crack's side takes only a face that counts as a crack. */
export function canPlace(state: Progress, { face }: FaceItem, { die, side }: Place): boolean {
  if (!state.hero.dice[die]?.[side]) return false;
  return side !== CRACK_SIDE || contentOf(state).faces[face].cracks > 0;
}

/** The chosen side of the chosen die and of the dice after it. The first die follows the last. */
export function placesCovered({ hero: { dice } }: Progress, { copies }: FaceItem, { die, side }: Place): Place[] {
  return dice.slice(0, copies).map((_, step) => ({ die: (die + step) % dice.length, side }));
}

export function withFace(dice: readonly Die[], face: FaceId, places: readonly Place[]): Die[] {
  return dice.map((faces, die) =>
    faces.map((old, side) => (places.some((place) => place.die === die && place.side === side) ? face : old)),
  );
}

/** Where the face gains most over those that it covers. */
export function suggestedPlace(state: Progress, item: FaceItem): Place {
  const { faces } = contentOf(state);
  const { dice } = state.hero;
  const loss = (place: Place): number =>
    placesCovered(state, item, place).reduce((sum, { die, side }) => {
      const old = dice[die]?.[side] ?? 'blank';
      // A crack on a crack would be no cost at all.
      return sum + (item.face === 'crack' && faces[old].cracks > 0 ? 99 : Math.round(10 * faces[old].worth));
    }, 0);
  return dice
    .flatMap((sides, die) => sides.map((_, side) => ({ die, side })))
    .filter((place) => canPlace(state, item, place))
    .map((place) => ({ place, loss: loss(place) }))
    .reduce((best, next) => (next.loss < best.loss ? next : best)).place;
}
