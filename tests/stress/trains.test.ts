import { describe, expect, it } from 'vitest';
import { levelsIn } from '../../bench/bots/levels';
import { journeySenses, rushSenses } from '../../bench/bots/senses';
import { DIFFICULTIES } from '../../src/domain/core/difficulty';
import { DIRECTIONS, OPPOSITE } from '../../src/domain/core/direction';
import { playAll } from '../../src/domain/core/mode';
import { Random } from '../../src/domain/core/random';
import { isOver } from '../../src/domain/core/rules';
import { secondsToTicks } from '../../src/domain/core/ticks';
import { Bot } from '../../src/domain/pacman/bot';
import { Journey } from '../../src/domain/pacman/journey/journey';
import { journeySetup } from '../../src/domain/pacman/journey/setup';
import { UNITS_PER_CELL } from '../../src/domain/pacman/level/contacts';
import { gateBit, isSolid, keyBit, LANES } from '../../src/domain/pacman/level/journey-tiles';
import { cellsOf, TILE_IDS } from '../../src/domain/pacman/level/maze';
import { writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { Paths, UNREACHABLE } from '../../src/domain/pacman/level/paths';
import { readLevel } from '../../src/domain/pacman/level/read-level';
import { runOf, steeringOf } from '../../src/domain/pacman/runs';
import { Rush } from '../../src/domain/pacman/rush/rush';
import { rushSetup } from '../../src/domain/pacman/rush/setup';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { SEED, sized } from '../support/stress';
import { fuzz, LONG } from './fuzz';
import { mangledMaze } from './mangle';

/** For each maze. Every second one is in co-op. */
const JOURNEY_ROUNDS = sized(2, 60);
const RUSH_ROUNDS = sized(2, 30);
const REDRAWN = sized(15, 1000);
const MOST_TICKS = secondsToTicks(sized(40, 180));
const JOURNEY = levelsIn('journey');

const count = (events, type) => events.filter((event) => event.type === type).length;

/** The larger of the two gaps between centres: by plain geometry, and without the contact code. */
function gap(one, other, { width, height }) {
  const along = (a, b, cells) => Math.min(Math.abs(a - b), cells * UNITS_PER_CELL - Math.abs(a - b));
  const [a, b] = [one.position, other.position];
  return Math.max(along(a.x, b.x, width), along(a.y, b.y, height));
}

// Each of these three returns the check for one round. After every tick, that says which invariants hold.

function trainInvariants(round) {
  const { players, trains, tuning, setup } = round;
  const { maze } = setup;
  const walked = players.map(({ cell }) => new Set([cell]));
  const hurtTicks = players.map(() => -Infinity);
  const touches = (pacman, ghost) => gap(pacman, ghost, maze) < (pacman.size + ghost.size) / 2;
  const isHarmful = (ghost) => !ghost.isEaten && !ghost.wakeTicks && ghost.isDangerous !== false;
  let before = { tick: 0, score: 0, ghosts: round.ghosts };
  return (events) => {
    const { ghosts, power, tick, score } = round;
    const figures = [...players, ...ghosts];
    const kindsUnder = ({ cell, nextCell }) => [maze.cells[cell], maze.cells[nextCell]];
    const hurt = events.filter(({ type }) => type === 'hurt').map(({ pacman }) => players.indexOf(pacman));
    const isExposed = (player) => round.status === 'playing' && power === 0 && !round.safeTicks[player];
    for (const [player, { nearestCell }] of players.entries()) walked[player].add(nearestCell);
    const invariants = {
      'nobody is in a wall or a shut gate': figures.every((figure) =>
        kindsUnder(figure).every((kind) => !isSolid(kind) && !(gateBit(kind) & ~round.keys)),
      ),
      'nobody walks against a lane': figures.every(
        (figure) => !figure.progress || kindsUnder(figure).every((kind) => LANES[kind] !== OPPOSITE[figure.direction]),
      ),
      'the clocks are right': tick === before.tick + 1 && power >= 0 && power <= round.fullPower,
      'the score never falls': score >= before.score,
      "followers are on their player's trail, in order": trains.every(({ followers }, player) =>
        followers.every(
          ({ cell, along }, place) => walked[player].has(cell) && along <= (followers[place - 1]?.along ?? along),
        ),
      ),
      'no touch is missed': players.every(
        (pacman, player) => !isExposed(player) || !ghosts.some((ghost) => isHarmful(ghost) && touches(pacman, ghost)),
      ),
      'nobody is hurt from afar': hurt.every((player) =>
        [...before.ghosts, ...ghosts].some((ghost) => touches(players[player], ghost)),
      ),
      'nobody is hurt while safe': hurt.every((player) => tick - hurtTicks[player] >= tuning.safeTicks),
      'a touch costs the train': hurt.every((player) => trains[player].followers.length === 0),
    };
    for (const player of hurt) hurtTicks[player] = tick;
    before = { tick, score, ghosts };
    return invariants;
  };
}

/** Walks from a player, and again with the keys that turned up, until no more do. */
function reachesEveryDot({ keys, board }, { cell: start }) {
  const { maze } = board;
  const paths = new Paths(maze, 'pacman', keys);
  for (let held = keys; ; paths.openGates(held)) {
    const distance = paths.distancesFrom([start]);
    const isReached = (cell) => distance(cell) !== UNREACHABLE;
    const found = [...board.itemsOf('key').keys()].filter(isReached);
    const more = found.reduce((bits, cell) => bits | keyBit(maze.cells[cell]), held);
    if (more === held) return [...board.dots.keys()].every(isReached);
    held = more;
  }
}

function journeyInvariants(round) {
  const { board, boss, players, trains } = round;
  const asleep = board.itemsOf('sleeper');
  const tried = new Set();
  const isFree = (pacman) => {
    const situation = `${pacman.cell} ${round.keys}`;
    return tried.has(situation) || (tried.add(situation) && reachesEveryDot(round, pacman));
  };
  let [hearts, dots, sleepers, keys] = [round.hearts, board.dots.size, asleep.size, 0];
  return (events) => {
    const beds = trains.flatMap(({ followers }) => followers.map(({ bed }) => bed));
    const keysBefore = keys;
    keys = round.keys;
    hearts -= count(events, 'hurt');
    dots = boss?.isBeaten ? 0 : dots - count(events, 'dot-eaten');
    sleepers -= count(events, 'follower-eaten');
    return {
      'each touch costs one heart': round.hearts === hearts,
      'it is lost with the last heart': (round.status === 'lost') === (hearts === 0),
      'it is won with the last dot or hit': (round.status === 'won') === (boss ? boss.isBeaten : dots === 0),
      'dots go only by being eaten': board.dots.size === dots,
      'keys are kept': (keys & keysBefore) === keysBefore,
      'no sleeper is in bed and in a train': beds.every((bed) => !asleep.has(bed)),
      // A boss's maze grows new ones.
      'sleepers go only by being eaten': Boolean(boss) || asleep.size + beds.length === sleepers,
      'every dot can still be reached': players.every(isFree),
    };
  };
}

function rushInvariants(round) {
  const { board, players, tuning } = round;
  let stunnedAt = [];
  return (events) => {
    const invariants = {
      'only the clock ends it': round.status === (round.tick === tuning.roundTicks ? 'won' : 'playing'),
      'the multiplier is in range': round.multiplier >= 1 && round.multiplier <= tuning.topMultiplier,
      'a touch costs the chain': count(events, 'hurt') === 0 || round.multiplier === 1,
      'whoever is caught stands still': stunnedAt.every((at, player) => !at || !gap(at, players[player], board.maze)),
      'there is something to go for': board.dots.size > 0 || board.bonus !== undefined,
      'there is at most one pill': board.pills.size <= 1,
    };
    stunnedAt = players.map(({ position }, player) => round.stunTicks[player] > 0 && { position });
    return invariants;
  };
}

/** Bots play, and now and then press anything, as no bot would. Then the turns are played again. */
function playChecked(begin, sensesOf, invariantsOf, random, mostTicks = MOST_TICKS) {
  const round = begin();
  const checks = [trainInvariants(round), invariantsOf(round)];
  const bots = round.players.map((_, player) => {
    const lateTicks = random.pick([0, 6, 20]);
    const senses = sensesOf(round, () => true, lateTicks);
    return new Bot(round, lateTicks, player, senses);
  });
  const whims = random.pick([0, 0.01, 0.1]);
  const wishOf = (bot) => {
    const wish = bot.steer();
    return round.tick === 0 || random.fraction() < whims ? random.pick(DIRECTIONS) : wish;
  };
  while (!isOver(round.status) && round.tick < mostTicks) {
    const events = round.step(bots.map(wishOf));
    for (const invariants of checks.map((check) => check(events)))
      for (const name in invariants)
        if (!invariants[name]) expect.fail(`Seed ${round.setup.seed}, tick ${round.tick}: it is untrue that ${name}`);
  }
  const { status, tick, score } = round;
  expect(playAll(begin(), steeringOf(runOf(round, 0)))).toMatchObject({ status, tick, score });
}

describe.each([
  ['Journey', JOURNEY, JOURNEY_ROUNDS, Journey, journeySetup, journeySenses, journeyInvariants],
  ['Rush', levelsIn('rush'), RUSH_ROUNDS, Rush, rushSetup, rushSenses, rushInvariants],
])('every tick of %s keeps the invariants', (_, levels, rounds, Rules, setupFor, sensesOf, invariantsOf) => {
  it.each(levels)('in $file', LONG, ({ file, maze }) => {
    const random = new Random(SEED, file);
    for (let index = 0; index < rounds; index++) {
      const setup = setupFor(maze, random.pick(DIFFICULTIES), SEED * rounds + index, 1 + (index % 2));
      playChecked(() => new Rules(setup, bareContacts()), sensesOf, invariantsOf, random);
    }
  });
});

it(`${REDRAWN} levels that are redrawn at random are refused, or keep the invariants too`, LONG, () =>
  fuzz(
    REDRAWN,
    (random) => writeMazeCode(mangledMaze(random.pick(JOURNEY).maze, Object.keys(TILE_IDS), random)),
    (code, random) => {
      const { maze } = readLevel(code);
      if (!maze) return false;
      const setup = journeySetup(maze, random.pick(DIFFICULTIES), SEED, random.pick([1, 2]));
      playChecked(
        () => new Journey(setup, bareContacts()),
        journeySenses,
        journeyInvariants,
        random,
        secondsToTicks(15),
      );
      return true;
    },
  ),
);

describe('Journey 1 cannot be lost', () => {
  const [{ maze }] = JOURNEY;

  it('since nothing in it can hurt', () => {
    expect(cellsOf(maze, 'smart-ghost', 'dumb-ghost', 'sleeper', 'boss')).toEqual([]);
  });

  it.each(DIFFICULTIES)('on %s, alone or in co-op, whatever is pressed', LONG, (difficulty) => {
    const random = new Random(SEED, difficulty);
    for (let seed = 0; seed < sized(2, 200); seed++) {
      const round = new Journey(journeySetup(maze, difficulty, seed, 1 + (seed % 2)), bareContacts());
      while (!isOver(round.status) && round.tick < MOST_TICKS)
        round.step(round.players.map(() => (random.fraction() < 0.1 ? random.pick(DIRECTIONS) : undefined)));
      expect([round.isUnhurt, round.ghosts]).toEqual([true, []]);
    }
  });
});
