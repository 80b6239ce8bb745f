import { describe, expect, it } from 'vitest';
import { Journey } from '../../../src/domain/pacman/journey/journey';
import { journeySetup } from '../../../src/domain/pacman/journey/setup';
import { UNITS_PER_CELL } from '../../../src/domain/pacman/level/contacts';
import { bareContacts } from '../../../src/engine/pacman/arcade-contacts';
import { mazeOf, run, runUntil } from '../../support/mazes';

/** At 24 units a tick, a cell takes ten ticks. */
function roundOn(rows, tuning = {}) {
  const setup = journeySetup(mazeOf(['Rules: journey', '', ...rows]), 'normal', 1);
  return new Journey({ ...setup, tuning: { ...setup.tuning, pacmanSpeed: 24, ...tuning } }, bareContacts());
}

const followersOf = (round) => round.trains[0].followers;
const placeOf = (round, { nearestCell }) => [
  nearestCell % round.setup.maze.width,
  Math.floor(nearestCell / round.setup.maze.width),
];

// biome-ignore format: a maze
const STREET = [
  'XXXXXXXzzzXXXXXXXXXXXX',
  'X*                   X',
  'XXXXXXXXXXXXXXX XXXXXX',
  'X.              XXXXXX',
  'XXXXXXXXXXXXXXXXXXXXXX',
];
const WITH_PILL = STREET.with(1, 'X*                  pX');

describe('a sleeper', () => {
  it('wakes when the player comes diagonally beside it, and leaves its bed', () => {
    const round = roundOn(STREET);
    expect(runUntil(round, 'woke', 'right').cell).toBe(7);
    expect(placeOf(round, round.pacman)).toEqual([6, 1]);
    expect(followersOf(round)).toHaveLength(1);
    expect([...round.board.itemsOf('sleeper').keys()]).toEqual([8, 9]);
  });

  it('sleeps on two cells away', () => {
    const round = roundOn(['XXXzXXX', 'XXXXXXX', 'X*   .X', 'XXXXXXX']);
    expect(run(round, 60, 'right')).not.toContain('woke');
  });

  it('is harmless while it wakes', () => {
    const round = roundOn(['XzXXXX', 'X*  .X', 'XXXXXX']);
    const types = run(round, 15, 'right');
    expect(types).toContain('woke');
    expect(types).not.toContain('hurt');
  });

  it('joins behind a player who is on the way back', () => {
    const round = roundOn(STREET.with(0, 'X'.repeat(22)));
    run(round, 190, 'right');
    run(round, 60, 'left');
    round.trains[0].join(0);
    expect(placeOf(round, round.pacman)).toEqual([14, 1]);
    expect(placeOf(round, followersOf(round)[0])).toEqual([18, 1]);
  });
});

describe('a train', () => {
  it('keeps its distance and its spacing', () => {
    const round = roundOn(STREET);
    run(round, 150, 'right');
    const { trainLead, trainSpacing } = round.tuning;
    expect(followersOf(round).map(({ position }) => round.pacman.position.x - position.x)).toEqual(
      [0, 1, 2].map((index) => trainLead + index * trainSpacing),
    );
  });

  it('follows the exact trail round corners', () => {
    const round = roundOn(STREET);
    run(round, 100, 'right');
    const last = followersOf(round)[2];
    const [walked, followed] = [new Set(), new Set()];
    for (let tick = 0; tick < 160; tick++) {
      round.step([tick < 50 ? 'down' : 'left']);
      walked.add(round.pacman.nearestCell);
      if (walked.has(last.nearestCell) || followed.size > 0) followed.add(last.nearestCell);
    }
    expect(followed.size).toBeGreaterThan(10);
    expect([...followed]).toEqual([...walked].slice(0, followed.size));
  });

  it('gives a player who stands a second and a half, then hurts and goes back to bed', () => {
    const round = roundOn(STREET);
    run(round, 190, 'right');
    expect(run(round, 90)).not.toContain('hurt');
    const types = run(round, 30);
    expect(types.filter((type) => type !== 'dozed-off')).toEqual(['hurt']);
    expect(followersOf(round)).toEqual([]);
    expect(round.board.itemsOf('sleeper').size).toBe(3);
  });

  it('lets a player turn back to a junction two cells behind', () => {
    const round = roundOn(STREET);
    const types = [run(round, 160, 'right'), run(round, 15, 'left'), run(round, 25, 'down'), run(round, 150, 'left')];
    expect(types.flat()).not.toContain('hurt');
    expect(round.status).toBe('won');
  });

  it('hurts a player who runs back into it', () => {
    const round = roundOn(STREET);
    run(round, 160, 'right');
    expect(run(round, 30, 'left')).toContain('hurt');
  });

  it('goes on the same way from a snapshot', () => {
    const round = roundOn(STREET);
    run(round, 160, 'right');
    const state = round.snapshot();
    const ending = () => [run(round, 15, 'left'), run(round, 40, 'down'), followersOf(round).map(({ along }) => along)];
    const first = ending();
    round.restore(state);
    expect(ending()).toEqual(first);
  });
});

describe('eating a train', () => {
  const feast = (round) => {
    runUntil(round, 'pill-eaten', 'right');
    return Array.from({ length: 80 }, () => round.step(['left'])).flat();
  };

  it('pays more for each follower, and sums them up at the end', () => {
    const events = feast(roundOn(WITH_PILL));
    expect(events.map(({ type, count, points }) => [type, count, points])).toEqual([
      ['follower-eaten', 1, 50],
      ['follower-eaten', 2, 100],
      ['follower-eaten', 3, 150],
      ['train-eaten', 3, 300],
    ]);
  });

  it('keeps the pill going to the last follower', () => {
    const ticksToFirst = (4 * UNITS_PER_CELL) / 32;
    const round = roundOn(WITH_PILL, { powerTicks: ticksToFirst - 2 });
    expect(feast(round).map(({ type }) => type)).toContain('train-eaten');
    expect(round.isUnhurt).toBe(true);
  });

  it('counts afresh for sleepers that wake afterwards', () => {
    const round = roundOn(WITH_PILL);
    feast(round);
    round.board.put('sleeper', 7, round.tuning.sleeperSize);
    runUntil(round, 'woke', 'left');
    expect(runUntil(round, 'follower-eaten', 'right').count).toBe(1);
  });
});
