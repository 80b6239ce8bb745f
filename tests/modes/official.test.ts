// What is called official is exactly what the game can start.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { addDays, FIRST_DAY } from '../../src/app/daily/days';
import { dailyQuest } from '../../src/app/dice-duel/daily';
import { ARCADE_LEVELS, FILES } from '../../src/app/pacman/catalogue';
import { courseFrom, playableLevel } from '../../src/app/pacman/courses';
import { JOURNEY_LEVELS } from '../../src/app/pacman/journey/levels';
import { generatedLevel, randomMaze } from '../../src/app/pacman/level';
import { dailyRush } from '../../src/app/pacman/rush/daily';
import { RUSH_LEVELS } from '../../src/app/pacman/rush/levels';
import { PUZZLES } from '../../src/app/robot-lab/campaign';
import { dailyPuzzle } from '../../src/app/robot-lab/daily';
import { helpAt } from '../../src/app/robot-lab/help';
import { DIFFICULTIES } from '../../src/domain/core/difficulty';
import { isRecorded } from '../../src/domain/core/mode';
import { readEnvelope, unpackReplay, writeReplay } from '../../src/domain/core/replay-code';
import { DICE } from '../../src/domain/dice-duel/dice-count';
import { PRESS } from '../../src/domain/dice-duel/press-rules';
import { LATEST_EDITION } from '../../src/domain/dice-duel/quest/content/editions';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { journeySetup } from '../../src/domain/pacman/journey/setup';
import { generateMaze } from '../../src/domain/pacman/level/generator';
import { seedOfDay } from '../../src/domain/pacman/level/maze-seeds';
import { stagesOf } from '../../src/domain/pacman/runs';
import { rushSetup } from '../../src/domain/pacman/rush/setup';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { generatePuzzle } from '../../src/domain/robot-lab/generator';
import { finish } from '../../src/domain/robot-lab/search';
import { verifyReplay } from '../../src/exports/replay';
import { ALL_MODES, findMode } from '../../src/modes/all-modes';
import { arcadeRecording, duelRecording, timeTrialRecording } from '../support/replays';

const oneOf = (list) => fc.constantFrom(...list);
const anyDay = fc.nat(3000).map((count) => addDays(FIRST_DAY, count));
const anyGenerated = fc.oneof(
  fc.maxSafeInteger().map((seed) => randomMaze(seed)),
  anyDay.map((day) => generatedLevel('daily', seedOfDay(day))),
);
const anyOf = (levels) => fc.oneof(oneOf(levels), anyGenerated).map(playableLevel);
const UNPLAYED = { mazeSeed: 0, ticks: 1, turns: [] };
const duel = (dice, { seed, players }) => ({ seed, players, names: ['', ''], dice, commands: ['roll'], tuning: PRESS });
const fullRow = (puzzle, difficulty) => ({
  ...puzzle,
  program: Array(helpAt(difficulty, puzzle.par).slots).fill(puzzle.cards[0]),
});

/** For each mode: what the menu lets a player pick, and the run that the game then begins. */
const STARTS = {
  'pacman/time-trial': [
    anyOf(FILES),
    ({ maze, mazeSeed = 0 }, { difficulty, seed, players }) => ({
      ...UNPLAYED,
      mazeSeed,
      setup: timeTrialSetup(maze, difficulty, seed, players),
    }),
  ],
  'pacman/arcade': [
    fc.tuple(anyOf(ARCADE_LEVELS), fc.integer({ min: 1, max: 7 })),
    ([{ maze, mazeSeed = 0 }, length], { difficulty, seed, players }) => {
      const { tuning, stageAt } = arcadeSetup(courseFrom(maze, mazeSeed, seed), difficulty, seed, players);
      const stages = stagesOf(Array.from({ length }, (_, stage) => stageAt(stage)));
      return { ...UNPLAYED, mazeSeed, seed, players, tuning, ...stages };
    },
  ],
  'pacman/journey': [
    oneOf(JOURNEY_LEVELS),
    ({ maze }, { difficulty, seed, players }) => ({
      ...UNPLAYED,
      setup: journeySetup(maze, difficulty, seed, players),
    }),
  ],
  'pacman/rush': [
    oneOf(RUSH_LEVELS),
    ({ maze }, { difficulty, seed, players }) => ({ ...UNPLAYED, setup: rushSetup(maze, difficulty, seed, players) }),
  ],
  'dice-duel/classic': [fc.integer({ min: DICE.least, max: DICE.most }), duel],
  'dice-duel/press': [fc.constant(PRESS.dice), duel],
  'dice-duel/quest': [
    oneOf([['fox', true], ...['fox', 'boar', 'bear', 'owl'].map((hero) => [hero, false])]),
    ([hero, isFirstRun], { seed }) => ({ edition: LATEST_EDITION, seed, hero, isFirstRun, commands: [] }),
  ],
  'robot-lab/puzzles': [
    oneOf(PUZZLES),
    ({ id, par, cards, fixed, tests }, { difficulty }) => fullRow({ id, par, cards, fixed, tests }, difficulty),
  ],
  'robot-lab/endless': [
    fc.constant(),
    (_, { seed, difficulty }) => fullRow(finish(generatePuzzle(seed, difficulty)), difficulty),
  ],
};
const anyChoice = fc.record({ difficulty: oneOf(DIFFICULTIES), seed: fc.maxSafeInteger(), players: oneOf([1, 2]) });
const modeOf = (name) => findMode(...name.split('/'));
const codeOf = (name, difficulty, run) => writeReplay(modeOf(name), { difficulty, speed: 100, timeMs: 0, run });

/** An official setup gets as far as being played, and no other does. */
function isPlayed(name, code) {
  const begin = vi.spyOn(modeOf(name), 'createRound').mockClear();
  verifyReplay(code, { officialOnly: true });
  return begin.mock.calls.length > 0;
}
afterEach(() => vi.restoreAllMocks());

/** The path to each number of a run, but for those that the player picks or plays. */
function numbersIn(value, path = []) {
  if (typeof value === 'number') return [path];
  return Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, part]) =>
    ['seed', 'players', 'ticks', 'height', 'width'].includes(key) ? [] : numbersIn(part, [...path, key]),
  );
}

function changed(value, [key, ...rest], change) {
  if (key === undefined) return change(value);
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: changed(value[key], rest, change) });
}

it('every mode that can be official is tried', () => {
  const modes = ALL_MODES.filter((mode) => isRecorded(mode) && !mode.isPractice);
  expect(modes.map(({ game, id }) => `${game}/${id}`).sort()).toEqual(Object.keys(STARTS).sort());
});

describe.each(Object.entries(STARTS))('%s', (name, [anyPick, runOf]) => {
  const numRuns = name.endsWith('endless') ? 5 : 40;

  it('is official however the game starts it', () => {
    const property = fc.property(anyPick, anyChoice, (pick, choice) =>
      isPlayed(name, codeOf(name, choice.difficulty, runOf(pick, choice))),
    );
    fc.assert(property, { numRuns });
  });

  // A duel's run holds no number that is not the player's to pick.
  if (name.startsWith('dice-duel')) return;

  it('is not official with any one number changed', () => {
    const property = fc.property(anyPick, anyChoice, fc.nat(), oneOf([-1, 1]), (pick, choice, at, step) => {
      const run = runOf(pick, choice);
      const paths = numbersIn(run);
      const forged = changed(run, paths[at % paths.length], (number) => number + step);
      let code = '';
      try {
        code = codeOf(name, choice.difficulty, forged);
      } catch {
        fc.pre(false);
      }
      return !isPlayed(name, code);
    });
    fc.assert(property, { numRuns: 2 * numRuns });
  });
});

describe('what the game cannot start is not official', () => {
  const CHOICE = { difficulty: 'normal', seed: 1, players: 1 };
  const start = (name, pick, choice = CHOICE) => STARTS[name][1](pick, choice);
  const isOfficial = (name, run, difficulty = 'normal') => isPlayed(name, codeOf(name, difficulty, run));

  it.each([-5, 1_000_000, 20270230, 20271301, 2 ** 40])('a maze with the seed %i', (mazeSeed) => {
    for (const maze of [generateMaze(mazeSeed), FILES[0].maze]) {
      expect(isOfficial('pacman/time-trial', start('pacman/time-trial', { maze, mazeSeed }))).toBe(false);
      expect(isOfficial('pacman/arcade', start('pacman/arcade', [{ maze, mazeSeed }, 2]))).toBe(false);
    }
  });

  it("one mode's maze in another", () => {
    expect(isOfficial('pacman/journey', start('pacman/journey', RUSH_LEVELS[0]))).toBe(false);
    expect(isOfficial('pacman/rush', start('pacman/rush', JOURNEY_LEVELS[0]))).toBe(false);
    expect(isOfficial('pacman/rush', start('pacman/rush', FILES[0]))).toBe(false);
  });

  it.each([
    ['pacman/time-trial', FILES[0]],
    ['pacman/arcade', [FILES[0], 1]],
    ['pacman/journey', JOURNEY_LEVELS[0]],
    ['pacman/rush', RUSH_LEVELS[0]],
    ['robot-lab/puzzles', PUZZLES[0]],
    ['robot-lab/endless'],
  ])('%s on normal, passed off as hard', (name, pick) => {
    expect(isOfficial(name, start(name, pick), 'hard')).toBe(false);
  });

  it.each(['boar', 'bear', 'owl'])('a first Quest with the %s, who must be earned', (hero) => {
    expect(isOfficial('dice-duel/quest', start('dice-duel/quest', [hero, true]))).toBe(false);
  });

  it("Arcade that repeats its first level's table in the second", () => {
    const { run, code } = arcadeRecording({ maze: FILES[0].maze, seed: 14, tableAt: () => 0 });
    expect(run.tables.length).toBeGreaterThan(1);
    expect(verifyReplay(code({ tables: run.tables.slice(0, 1) }))).toMatchObject({ ok: true, code: 'other-tuning' });
  });

  it('the reported course with a negative maze seed', () => {
    const code = readFileSync('tests/fixtures/reported/negative-maze-seed.txt', 'utf8');
    expect(verifyReplay(code)).toMatchObject({ ok: true, official: false, code: 'other-level' });
  });

  it("a round has a day's date only with that day's whole setup", () => {
    const dayOf = (name, difficulty, run) => {
      const replay = unpackReplay(modeOf(name), readEnvelope(codeOf(name, difficulty, run)).value).value;
      return finish(modeOf(name).standingOf(replay)).daily;
    };
    const property = fc.property(anyDay, (day) => {
      const [rush, quest, puzzle] = [dailyRush(day), { ...dailyQuest(day), commands: [] }, dailyPuzzle(day)];
      const rushOn = ({ level, ...choice }) =>
        dayOf(
          'pacman/rush',
          choice.difficulty,
          start('pacman/rush', RUSH_LEVELS[level - 1], { players: 1, ...choice }),
        );
      const questOn = (setup) => dayOf('dice-duel/quest', setup.difficulty, setup);
      const puzzleOn = (choice) => dayOf('robot-lab/endless', choice.difficulty, start('robot-lab/endless', 0, choice));
      expect([rushOn(rush), questOn(quest), puzzleOn(puzzle)]).toEqual([day, day, day]);
      const others = [
        ...[{ players: 2 }, { level: (rush.level % 5) + 1 }, { difficulty: 'easy' }].map((other) =>
          rushOn({ ...rush, ...other }),
        ),
        ...[{ hero: quest.hero === 'fox' ? 'owl' : 'fox' }, { isFirstRun: true }, { difficulty: 'easy' }].map((other) =>
          questOn({ ...quest, ...other }),
        ),
        puzzleOn({ ...puzzle, difficulty: puzzle.difficulty === 'easy' ? 'normal' : 'easy' }),
      ];
      expect(others.filter(Boolean)).toEqual([]);
    });
    fc.assert(property, { numRuns: 4 });
  });
});

describe('verifyReplay', () => {
  const trial = timeTrialRecording();

  it("gives Classic's dice, and none for Press", () => {
    expect(['classic', 'press'].map((id) => verifyReplay(duelRecording(id).code()).dice)).toEqual([5, undefined]);
  });

  it.each(['slow-64x64', 'slow-256x256'])(
    'refuses %s unplayed with officialOnly, and stops it with a budget',
    (file) => {
      const code = readFileSync(`tests/fixtures/reported/${file}.txt`, 'utf8');
      expect(isPlayed('pacman/time-trial', code)).toBe(false);
      expect(verifyReplay(code, { officialOnly: true })).toMatchObject({ ok: false, code: 'other-level' });
      expect(verifyReplay(code, { budgetMs: 20 })).toMatchObject({ ok: false, official: false, code: 'over-budget' });
    },
  );

  it.each([
    ['slow-speed', () => trial.code({}, { speed: 50 })],
    ['practice', () => arcadeRecording({ giveUpTick: 300 }).code({}, { mode: 'practice' })],
    ['other-opponent', () => duelRecording('press', 'easy').code()],
  ])('refuses %s with officialOnly', (code, text) => {
    expect(verifyReplay(text(), { officialOnly: true })).toEqual({
      ok: false,
      official: false,
      code,
      message: expect.any(String),
    });
  });

  it('gives an official replay the same verdict with both options', () => {
    expect(verifyReplay(trial.code(), { officialOnly: true, budgetMs: 1e6 })).toEqual(verifyReplay(trial.code()));
  });

  it("holds the making of Endless's puzzle to the budget", () => {
    const run = STARTS['robot-lab/endless'][1](0, { seed: 1, difficulty: 'hard' });
    const begin = vi.spyOn(modeOf('robot-lab/endless'), 'createRound');
    let nowMs = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => nowMs++);
    expect(verifyReplay(codeOf('robot-lab/endless', 'hard', run), { budgetMs: 3 }).code).toBe('over-budget');
    expect(begin).not.toHaveBeenCalled();
  });

  it.each([NaN, '50'])('does not take %j for no budget', (budgetMs) => {
    expect(() => verifyReplay(trial.code(), { budgetMs })).toThrow('budgetMs must be a number');
  });
});
