import { expect, it, vi } from 'vitest';
import { timeTrialSetup } from '../../../src/domain/pacman/setup';
import { TimeTrial } from '../../../src/domain/pacman/time-trial';
import { ArcadeContacts, bareContacts, bareWorld } from '../../../src/engine/pacman/arcade-contacts';
import { mazeOf, run } from '../../support/mazes';

const item = (x) => ({ kind: 'dot', cell: x, position: { x, y: 0 }, size: 10 });
const mover = (...xs) => ({ spots: xs.map((x) => ({ x, y: 0 })), size: 10 });

it('reports items in the order in which they were placed, and forgets removed ones', () => {
  const contacts = bareContacts();
  const items = [9, -9, 10, 0, 3].map(item);
  const pacman = mover(0);
  for (const each of items) contacts.place(each);
  contacts.remove(items[4]);
  contacts.follow([pacman]);
  expect(contacts.itemsTouching(pacman).map(({ cell }) => cell)).toEqual([9, -9, 0]);
});

it('finds a mover at both ends of a tunnel, for as long as it is there', () => {
  const contacts = bareContacts();
  const [pacman, near, far] = [mover(0), mover(95, -5), mover(50)];
  contacts.follow([pacman, near, far]);
  expect(contacts.moversTouching(pacman, [far, near])).toEqual([near]);
  near.spots.pop();
  contacts.follow([pacman, near, far]);
  expect(contacts.moversTouching(pacman, [far, near])).toEqual([]);
});

it('is the only judge: when the Arcade world sees no overlap, nothing is touched', () => {
  const world = bareWorld();
  vi.spyOn(world, 'overlap').mockReturnValue(false);
  const round = new TimeTrial(
    timeTrialSetup(mazeOf(['XXXXXXX', 'X*.p.GX', 'XXXXXXX']), 'hard', 1),
    new ArcadeContacts(world),
  );
  expect(run(round, 200, 'right')).toEqual(['started']);
});
