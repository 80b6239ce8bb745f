// Equal and different faces. A die that does not count is undefined, and a wild face is whatever serves best.
import type { Face } from './content/faces';

type Faces = readonly (Face | undefined)[];

/** How many dice match this one, itself included. */
export function equalFaces(faces: Faces, die: number): number {
  const own = faces[die];
  if (!own) return 0;
  let count = 0;
  for (const face of faces) if (face === own || face?.isWild) count++;
  if (!own.isWild) return count;
  return faces.reduce((most, face, other) => (face?.isWild ? most : Math.max(most, equalFaces(faces, other))), count);
}

/** No die is in two of them. */
export function pairs(faces: Faces): number {
  let [dice, plainPairs, wilds] = [0, 0, 0];
  faces.forEach((face, die) => {
    if (!face) return;
    dice++;
    let earlier = 0;
    for (let other = 0; other < die; other++) if (faces[other] === face) earlier++;
    if (face.isWild) wilds++;
    else plainPairs += earlier % 2;
  });
  return Math.min(plainPairs + wilds, Math.floor(dice / 2));
}

export function differentFaces(faces: Faces): number {
  return faces.reduce(
    (count, face, die) => count + Number(face && (face.isWild || faces.indexOf(face) === die) ? 1 : 0),
    0,
  );
}
