// Players who press anything, allowed or not, and whose round is rewound, or stored and continued, at any moment.
import { describe, expect, it } from 'vitest';
import { PUZZLES } from '../../src/app/robot-lab/campaign';
import { DIFFICULTIES } from '../../src/domain/core/difficulty';
import { DIRECTIONS } from '../../src/domain/core/direction';
import { isRecorded, playAll, setupToContinue } from '../../src/domain/core/mode';
import { Random } from '../../src/domain/core/random';
import { readOwnReplay } from '../../src/domain/core/replay-code';
import { isOver } from '../../src/domain/core/rules';
import { pointsAfter } from '../../src/domain/dice-duel/duel';
import { ROBOT_NAMES } from '../../src/domain/robot-lab/cards';
import { solves } from '../../src/domain/robot-lab/puzzle';
import { verifyReplay } from '../../src/exports/replay';
import { ALL_MODES } from '../../src/modes/all-modes';
import { anyCommand } from '../domain/dice-duel/quest/tables';
import { SEED, sized } from '../support/stress';
import { structureOf } from '../support/structure';
import { LONG } from './fuzz';
import { below } from './mangle';
import { codeOf, driverOf } from './rounds';

const ROUNDS = sized(4, 300);
const some = (most, make, random) => Array.from({ length: below(most + 1, random) }, make);

// A player gives the next `command`, and says which `invariants` hold after its events. Those of the mazes have files of their own.
const inMaze = {
  mostSteps: 1000,
  command: ({ players }, random) => players.map(() => (random.fraction() < 0.1 ? random.pick(DIRECTIONS) : undefined)),
  invariants: () => ({}),
};

const inDuel = {
  setup: (seed, difficulty, driver) => ({ ...driver.setup(seed, difficulty), dice: 1 + (seed % 19) }),
  mostSteps: 1000,
  command: (round, random) => random.pick(random.fraction() < 0.8 ? round.commands : ['roll', 'strike', 'press']),
  invariants: (round, exchanges) => ({
    'damage is swords less shields': exchanges.every(
      ({ kind, swords, shields, damage }) => damage === (kind === 'struck' ? Math.max(0, swords - shields) : 0),
    ),
    'it ends with a knockout': !isOver(round.status) || pointsAfter(round.exchanges.at(-1)).includes(0),
    'there is something to do': isOver(round.status) || round.commands.length > 0,
  }),
};

const inPuzzle = {
  mostSteps: 12,
  command: (_, random, { cards }) => some(8, () => random.pick(cards), random),
  invariants: ({ status, program }, _, puzzle) => ({
    'it is won by a solution': (status === 'won') === solves(puzzle, program),
  }),
};

const PLAYERS = {
  'time-trial': inMaze,
  arcade: inMaze,
  practice: inMaze,
  journey: inMaze,
  rush: inMaze,
  classic: inDuel,
  press: inDuel,
  quest: {
    mostSteps: 1000,
    command(round, random) {
      const place = { die: below(8, random), side: below(7, random) };
      const wild = [
        { type: 'reroll', dice: some(3, () => below(8, random), random).sort() },
        { type: 'choose', option: below(4, random), place },
        { type: 'choose', option: below(4, random) },
      ];
      return random.fraction() < 0.2 ? random.pick(wild) : anyCommand(round.state, random);
    },
    invariants: ({ status, state: { hero, fight, fightsWon } }) => ({
      'points are in range': [hero, fight ?? hero].every(
        ({ points, maxPoints }) => Number.isInteger(points) && points >= 0 && points <= maxPoints,
      ),
      'it is lost with the last point': (status === 'lost') === (hero.points === 0),
      'it is won with the ninth fight': (status === 'won') === (fightsWon === 9),
      'dice have six sides': hero.dice.every((die) => die.length === 6),
      'no charm is held twice': new Set(hero.charms).size === hero.charms.length,
    }),
  },
  puzzles: { ...inPuzzle, setup: (seed) => PUZZLES[seed % PUZZLES.length] },
  // Making a puzzle is dear, and endless.test.ts makes many.
  endless: { ...inPuzzle, setup: (seed, _, driver) => driver.setup(seed % 40, 'easy') },
  bench: {
    mostSteps: 60,
    command: (_, random) =>
      random.pick([
        ...ROBOT_NAMES.map((robot) => ({ type: 'instruct', robot, action: random.pick(['power', 'think', 'speak']) })),
        { type: 'load', belt: some(12, () => below(199, random) - 99, random) },
        { type: random.pick(['shuffle', 'toggle-magic-value']) },
      ]),
    invariants: ({ status, state }) => ({
      'it never ends': status === 'playing',
      'crates hold whole numbers': state.belt.every(Number.isInteger),
    }),
  },
};

describe.each(ALL_MODES)('$game $id', (mode) => {
  const [player, driver] = [PLAYERS[mode.id], driverOf(mode)];
  const stateOf = (round) => structureOf(round.snapshot(), driver.notState);

  function play(seed, difficulty, random) {
    const first = player.setup?.(seed, difficulty, driver) ?? (driver.offeredSetup ?? driver.setup)(seed, difficulty);
    const [commands, stops] = [
      [],
      new Set(some(4, () => below(player.mostSteps * random.fraction() ** 3, random), random)),
    ];
    let [setup, round] = [first, mode.createRound(first)];
    while (!isOver(round.status) && commands.length < player.mostSteps) {
      commands.push(player.command(round, random, setup));
      const invariants = player.invariants(round, round.step(commands.at(-1)), setup);
      for (const name in invariants)
        if (!invariants[name]) expect.fail(`Seed ${seed}, step ${commands.length}: it is untrue that ${name}`);
      if (!stops.has(commands.length) || round.status !== 'playing') continue;
      const snapshot = round.snapshot();
      for (let step = 0; step < 20 && !isOver(round.status); step++) round.step(player.command(round, random, setup));
      round.restore(snapshot);
      if (random.fraction() < 0.5) continue;
      const replay = readOwnReplay(mode, codeOf(mode, setup, round, difficulty));
      setup = setupToContinue(mode, replay);
      round = playAll(mode.createRound(setup), mode.commandsOf(replay.run));
    }
    expect(stateOf(round), `seed ${seed}`).toEqual(stateOf(playAll(mode.createRound(first), commands)));
    if (!isRecorded(mode) || !isOver(round.status)) return;
    const { outcome = round.status, score = round.score } = driver.resultOf?.(round, setup) ?? {};
    expect(verifyReplay(codeOf(mode, setup, round, difficulty)), `seed ${seed}`).toMatchObject({ outcome, score });
  }

  it(`${ROUNDS} rounds keep the invariants, end as if never stopped, and verify`, LONG, () => {
    expect(player, 'Add a player for this mode').toBeDefined();
    const random = new Random(SEED, mode.id);
    for (let count = 0; count < ROUNDS; count++) play(SEED * ROUNDS + count, random.pick(DIFFICULTIES), random);
  });
});
