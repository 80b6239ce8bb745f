import fc from 'fast-check';
import { readLevel } from '../../src/domain/pacman/level/read-level';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { TimeTrial } from '../../src/domain/pacman/time-trial';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';

export function mazeOf(rows) {
  const { maze, problems } = readLevel(rows.join('\n'));
  if (!maze) throw new Error(JSON.stringify(problems));
  return maze;
}

export function roundOf(setup) {
  return new TimeTrial(setup, bareContacts());
}

/** A round on an ASCII maze. `pacman` and `ghost` are ticks for a cell; the rest overrides the setup. */
export function roundOn(rows, { pacman = 10, ghost = 10, seed = 1, ...rest } = {}) {
  const setup = timeTrialSetup(mazeOf(rows), 'normal', seed);
  return roundOf({
    ...setup,
    pacman: { ...setup.pacman, cycle: pacman },
    ghost: { ...setup.ghost, cycle: ghost },
    ...rest,
  });
}

/** Wishes for one direction for some ticks, and returns the types of all events. */
export function run(round, ticks, wish) {
  return Array.from({ length: ticks }, () => round.step([wish])).flatMap((events) => events.map(({ type }) => type));
}

/** Steps up to the tick on which an event happens, and returns that event. */
export function runUntil(round, type, wish) {
  for (let tick = 0; tick < 5000; tick++) {
    const event = round.step([wish]).find((other) => other.type === type);
    if (event) return event;
  }
  throw new Error(`No ${type}: the round is ${round.status} at tick ${round.tick}`);
}

/** Any playable maze up to 9x7, with open edges, doors, pills and sealed rooms as chance has it. */
export const anyMaze = fc
  .record({
    width: fc.integer({ min: 2, max: 9 }),
    height: fc.integer({ min: 1, max: 7 }),
    symbols: fc.array(fc.constantFrom(...'..........XXXXX   p=Gg'), { minLength: 63, maxLength: 63 }),
    start: fc.nat(),
  })
  .map(({ width, height, symbols, start }) => {
    const text = symbols.with(start % (width * height), '*').join('');
    return readLevel(Array.from({ length: height }, (_, y) => text.slice(y * width, (y + 1) * width)).join('\n')).maze;
  })
  .filter((maze) => maze !== undefined);

/** A wish for every tick, each one kept up for a while. */
export const anyCommands = fc
  .array(fc.tuple(fc.constantFrom('up', 'down', 'left', 'right', undefined), fc.integer({ min: 1, max: 20 })), {
    minLength: 40,
    maxLength: 60,
  })
  .map((stretches) => stretches.flatMap(([wish, ticks]) => Array(ticks).fill(wish)));

/** A small maze that is another for each number. */
export const drawn = (number, name = '') => ({
  ...mazeOf([
    'XXXXXXXXXX',
    `X*.${number.toString(2).padStart(6, '0').replaceAll('0', ' ').replaceAll('1', '.')}X`,
    'XXXXXXXXXX',
  ]),
  name,
});
