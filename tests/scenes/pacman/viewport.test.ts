import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Viewport } from '../../../src/scenes/pacman/editor/viewport';

it("the editor's view comes to rest on the cursor, however small the window", () => {
  const side = fc.integer({ min: 1, max: 400 });
  const property = fc.property(side, side, fc.nat(40 * 30 - 1), (width, height, cursor) => {
    const view = new Viewport();
    view.fit({ width: 40, height: 30 }, { width, height }, 1, false, 0);
    view.reveal(cursor);
    const { corner } = view;
    view.reveal(cursor);
    expect([view.corner.x - corner.x, view.corner.y - corner.y].map(Math.abs)).toEqual([0, 0]);
  });
  fc.assert(property, { numRuns: 500 });
});
