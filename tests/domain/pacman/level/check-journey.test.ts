import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkMaze } from '../../../../src/domain/pacman/level/check-maze';
import { JOURNEY_SYMBOLS, LEGENDS } from '../../../../src/domain/pacman/level/legend';
import { cellsOf } from '../../../../src/domain/pacman/level/maze';
import { Paths, pacmanReach } from '../../../../src/domain/pacman/level/paths';
import { readLevel } from '../../../../src/domain/pacman/level/read-level';

/** Rows are parted by slashes, and get a wall all round. The first cell is at line 3, column 2. */
function errorsOf(drawing) {
  const rows = drawing.split('/').map((row) => `X${row}X`);
  const wall = 'X'.repeat(rows[0].length);
  return readLevel(['Rules: journey', wall, ...rows, wall].join('\n'))
    .problems.filter(({ severity }) => severity === 'error')
    .map(({ code, line, column }) => `${code} ${line}:${column}`);
}

it.each([
  ['a key before its gate', '*aA.'],
  ['a chain of keys', '*aAbBcC.'],
  ['rooms joined by a warp', '*.1X1.'],
  ['a lane in a loop', '*>./.X./...'],
  ['a lane that leaves no dot behind', '*>..'],
  ['two ways in, each with a key that is not needed', '*a>.A/bXX.B/>>>.X'],
  ['a dead end beside a second player who is left out', '*.z*'],
  ['a boss and a pill', '*p.K'],
  ['a boss behind a door', '*p.=K'],
  ['a boss and a sleeper', 'z*.K'],
  ['a boss and three keys', '*aAbBcC.K'],
  ['a boss and a warp', '*1.1.K'],
  ['a boss in the dark', '@*.K'],
])('accepts %s', (_, drawing) => expect(errorsOf(drawing)).toEqual([]));

it.each([
  ['*.a', 'key-without-gate 3:4'],
  ['*B.', 'gate-without-key 3:3'],
  ['*.3', 'lone-warp 3:4'],
  ['*.111', 'too-many-warps 3:6'],
  ['*.pKK', 'too-many-bosses 3:6'],
  [`*.${'z'.repeat(201)}`, 'too-many-sleepers 3:204'],
  ['*.pXK', 'boss-out-of-reach 3:6'],
  ['*.bBAKa', 'boss-out-of-reach 3:7'],
  ['*.KXp', 'boss-needs-pill 3:4'],
  ['*.pKXz', 'boss-needs-train 3:5'],
  ['*aAbB.K', 'boss-needs-key 3:8'],
  ['*.KX>', 'boss-needs-speed 3:4'],
  ['*.A.a', 'locked-dots 3:5'],
  ['.*> ', 'no-way-back 3:4'],
  ['.<*..', 'no-way-back 3:3'],
  ['a*>A.', 'no-way-back 3:4'],
  ['.*1X1', 'no-way-back 3:6'],
  ['*>.K', 'no-way-back 3:4'],
  ['*a.A*', 'no-way-back 3:6'],
])('reports %s as %s', (drawing, error) => expect(errorsOf(drawing)).toEqual([error]));

const KINDS = new Map([...LEGENDS['level.txt'], ...JOURNEY_SYMBOLS]);
const drawn = (width, symbols) => ({
  name: '',
  width,
  height: symbols.length / width,
  cells: symbols.map((symbol) => KINDS.get(symbol)),
});

/** Searches from every situation anew. */
function bruteForce(maze) {
  const paths = Array.from({ length: 8 }, (_, keys) => new Paths(maze, 'pacman', keys));
  const from = (start) => {
    const found = new Set([start]);
    for (const state of found) {
      const [cell, keys] = [state >> 3, state & 7];
      for (const way of paths[keys].exits(cell)) {
        const next = paths[keys].landing(paths[keys].next(cell, way));
        found.add(8 * next + (keys | ({ 'key-1': 1, 'key-2': 2, 'key-3': 4 }[maze.cells[next]] ?? 0)));
      }
    }
    return [...found];
  };
  const dots = cellsOf(maze, 'dot').filter(pacmanReach(maze));
  const canWin = (state) => {
    const cells = new Set(from(state).map((each) => each >> 3));
    return dots.every((dot) => cells.has(dot));
  };
  const starts = cellsOf(maze, 'player')
    .filter(pacmanReach(maze))
    .map((cell) => 8 * cell);
  if (dots.length === 0) return { code: 'no-reachable-dot' };
  if (!canWin(starts[0])) return { code: 'locked-dots' };
  const traps = starts.flatMap(from).flatMap((state) => (canWin(state) ? [] : state >> 3));
  return { code: traps.length > 0 ? 'no-way-back' : undefined, traps };
}

it('finds a trap exactly where a search from every situation does', () => {
  const anyMaze = fc
    .record({
      ground: fc.array(fc.constantFrom(...'XXXXXX  .><^v'), { minLength: 30, maxLength: 30 }),
      places: fc.shuffledSubarray([...Array(30).keys()], { minLength: 11 }),
      things: fc.subarray(['aA', 'bB', 'cC', '11', '*']),
    })
    .map(({ ground, places, things }) => {
      const symbols = [...ground];
      for (const [index, symbol] of [...`*.${things.join('')}`].entries()) symbols[places[index]] = symbol;
      return drawn(6, symbols);
    });
  const seen = new Set();
  const property = fc.property(anyMaze, (maze) => {
    const { code, traps } = bruteForce(maze);
    const error = checkMaze(maze).find(({ severity }) => severity === 'error');
    seen.add(code);
    expect(error?.code).toBe(code);
    if (code === 'no-way-back') expect(traps).toContain(error.cells[0]);
  });
  fc.assert(property, { numRuns: 1500 });
  expect(seen.size).toBe(4);
});

it('checks the largest maze with every set of keys', () => {
  const symbols = Array(256 * 256).fill('.');
  for (const [index, symbol] of [...'*abcABC>11Kz'].entries()) symbols[1000 + 5003 * index] = symbol;
  expect(checkMaze(drawn(256, symbols))).toEqual([]);
});
