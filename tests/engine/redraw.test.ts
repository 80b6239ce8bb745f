import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Changes, markRepainted } from '../../src/engine/redraw/changes';
import { DirtyRects, overlaps } from '../../src/engine/redraw/dirty-rects';

const inUse = ({ rects, count }) =>
  rects.slice(0, count).map(({ left, top, right, bottom }) => [left, top, right, bottom]);

test('dirty rectangles cover all that was added, and never overlap', () => {
  const rect = fc
    .tuple(fc.nat(60), fc.nat(60), fc.nat(15), fc.nat(15))
    .map(([left, top, width, height]) => ({ left, top, right: left + width + 1, bottom: top + height + 1 }));
  const dirty = new DirtyRects();
  fc.assert(
    fc.property(fc.array(rect, { maxLength: 20 }), (added) => {
      dirty.count = 0;
      for (const each of added) dirty.add(each);
      const rects = dirty.rects.slice(0, dirty.count);
      for (const each of [...added, ...rects]) {
        expect(rects.filter((other) => overlaps(other, each))).toHaveLength(1);
        expect(dirty.cuts(each)).toBe(false);
      }
    }),
    { seed: 1 },
  );
});

function drawnImage() {
  const image = {
    type: 'Image',
    visible: true,
    alpha: 1,
    x: 50,
    y: 50,
    rotation: 0,
    scaleX: 1,
    scaleY: 1,
    depth: 0,
    flipX: false,
    originX: 0.5,
    originY: 0.5,
    frame: { cutWidth: 20, cutHeight: 10 },
  };
  const changes = new Changes();
  const find = (objects = [image]) => {
    changes.find(objects);
    return inUse(changes.dirty);
  };
  expect(find()).toEqual([[40, 45, 60, 55]]);
  return { image, find };
}

test.each([
  ['nothing', {}, []],
  [
    'its place',
    { x: 90 },
    [
      [40, 45, 60, 55],
      [80, 45, 100, 55],
    ],
  ],
  ['its angle', { rotation: 1 }, [[39, 37, 61, 63]]],
  ['its scale', { scaleY: 2 }, [[40, 40, 60, 60]]],
  ['its side', { flipX: true }, [[39, 44, 61, 56]]],
  ['its frame', { frame: { cutWidth: 20, cutHeight: 10 } }, [[40, 45, 60, 55]]],
  ['its alpha', { alpha: 0.5 }, [[40, 45, 60, 55]]],
  ['its depth', { depth: 1 }, [[40, 45, 60, 55]]],
  ['being visible', { visible: false }, [[40, 45, 60, 55]]],
])('an image that changes %s dirties where it was and is, once', (_name, change, dirty) => {
  const { image, find } = drawnImage();
  Object.assign(image, change);
  expect(find()).toEqual(dirty);
  expect(find()).toEqual([]);
});

test('a destroyed image, and a repainted part of a texture, are dirty', () => {
  const { find } = drawnImage();
  markRepainted({ left: 0, top: 0, right: 8, bottom: 8 });
  expect(find([])).toEqual([
    [40, 45, 60, 55],
    [0, 0, 8, 8],
  ]);
});
