// The tests' way into src/, with daily-rounds.ts and quest-digests.ts. When the code moves or its APIs change, edit
// these: what they return has to stay as it is, and the tests and fixtures are left alone.

import { lineupOf } from '../../src/app/dice-duel/lineup';
import { CLASSIC_TALLY, pressTally, tallyOf } from '../../src/app/dice-duel/tally';
import { Notices } from '../../src/app/feedback/notices';
import { LAST_LEVEL } from '../../src/app/navigation/last-level.slots';
import { CAMPAIGN, FILES } from '../../src/app/pacman/catalogue';
import { DraftStore } from '../../src/app/pacman/draft-store';
import { highScores } from '../../src/app/pacman/high-scores';
import { myMazes } from '../../src/app/pacman/library';
import { bestTimeId, tableId } from '../../src/app/pacman/record-ids';
import { BEST_TIMES, PLAYER_NAME } from '../../src/app/pacman/records.slots';
import { PUZZLES } from '../../src/app/robot-lab/campaign';
import { helpAt } from '../../src/app/robot-lab/help';
import { programOf } from '../../src/app/robot-lab/programs';
import { starsOf } from '../../src/app/robot-lab/progress';
import { importSave } from '../../src/app/saves/import-save';
import { Saves } from '../../src/app/saves/saves';
import { Preferences } from '../../src/app/settings/preferences';
import { playAll } from '../../src/domain/core/mode';
import { Random } from '../../src/domain/core/random';
import { readEnvelope, unpackReplay, writeReplay } from '../../src/domain/core/replay-code';
import { Game } from '../../src/domain/dice-duel/game';
import { OPPONENTS } from '../../src/domain/dice-duel/opponents';
import { PressPlayer } from '../../src/domain/dice-duel/press-player';
import { PRESS } from '../../src/domain/dice-duel/press-rules';
import { pressSolver } from '../../src/domain/dice-duel/press-solver';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { tableFor } from '../../src/domain/pacman/arcade/tables';
import { generateMaze, SMALLEST_SIZE } from '../../src/domain/pacman/level/generator';
import { fingerprint } from '../../src/domain/pacman/level/maze';
import { writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { seedOfDay } from '../../src/domain/pacman/level/maze-seeds';
import { readLevel } from '../../src/domain/pacman/level/read-level';
import { writeLevelText } from '../../src/domain/pacman/level/text/write-text';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { readPuzzle } from '../../src/domain/robot-lab/admit-puzzle';
import { generatePuzzle } from '../../src/domain/robot-lab/generator';
import { runTests } from '../../src/domain/robot-lab/puzzle';
import { finish } from '../../src/domain/robot-lab/search';
import { verifyReplay } from '../../src/exports/replay';
import { findMode } from '../../src/modes/all-modes';
import { printOf as puzzlePrint } from '../support/puzzle-print';
import { drawingOf, mazeFrom } from './drawings';

// Replays

/** Without the fields that came after version 1. */
export function verdictOf(code) {
  const { dice: _, ...verdict } = verifyReplay(code);
  return verdict;
}

/** A replay with its mode, and a round that has not begun. */
function opened(code) {
  const envelope = readEnvelope(code).value;
  const mode = findMode(envelope.game, envelope.mode);
  const replay = unpackReplay(mode, envelope).value;
  const setup = mode.setupOf(replay);
  return { mode, replay, setup, round: mode.createRound(setup), commands: mode.commandsOf(replay.run) };
}

/** What can be seen at each step of a replay, as nested lists, so that no field's name or place matters. */
export function statesOf(code) {
  const { mode, replay, round, commands } = opened(code);
  if (mode.game === 'pacman') return pacmanStates(round, commands);
  return mode.game === 'dice-duel' ? duelStates(round, commands) : labStates(replay.run);
}

/** Plays a replay, and returns the code that the game would write for that round today. */
export function recordedAgain(code) {
  const { mode, replay, setup, round, commands } = opened(code);
  return writeReplay(mode, { ...replay, run: mode.record(setup, playAll(round, commands)) });
}

function* pacmanStates(round, commands) {
  const placeOf = ({ position, direction }) => [position.x, position.y, direction];
  const sorted = (cells) => Int32Array.from(cells).sort();
  for (let step = 0; step <= commands.length; step++) {
    const events = step === 0 ? [] : round.step(commands[step - 1]);
    const { dots, pills, greenPill, bonus } = round.board;
    // Listing every dot on every tick would take longer than playing.
    const listsDots = step === 0 || events.some(({ type }) => type !== 'dot-eaten');
    yield [
      [round.status, round.tick, round.score, round.lives, round.level, round.power],
      round.players.map((pacman) => [placeOf(pacman), pacman.isCaught]),
      round.ghosts.map((ghost) => [ghost.kind, placeOf(ghost), ghost.isEaten, round.isFrightened(ghost)]),
      [dots.size, pills.size, greenPill, bonus?.cell],
      listsDots ? [[...sorted(dots.keys())], [...sorted(pills.keys())]] : [],
      events.map(({ type, cell, points }) => [type, cell, points]),
    ];
  }
}

function* duelStates(duel, commands) {
  const diceOf = (dice) => dice.map(({ symbol, isRolled }) => [symbol, isRolled]);
  const seen = ({ kind, attacker, round, points, attack, defence, swords, shields, damage }) => [
    [kind, attacker, round, points],
    [diceOf(attack), diceOf(defence), swords, shields, damage],
  ];
  for (const command of commands) {
    const before = [duel.status, duel.mover, duel.commands, seen(duel.table())];
    yield [before, duel.step(command).map(seen), duel.status];
  }
}

function* labStates(run) {
  for (const { steps, passes } of runTests(run, run.program)) {
    for (const { card, effect, after, sort } of steps) {
      const { belt, shelf, power, said, alarm } = after;
      yield [
        [card, effect, passes],
        [belt, shelf, said, power.r2d2, power.c3po, power.nexus6, alarm?.kind, alarm?.robot],
        sort.map(({ type, left, right }) => [type, left, right]),
      ];
    }
  }
}

// Seeds and setups

const printOf = (maze) => ({ name: maze.name, fingerprint: fingerprint(maze) });

/** Without a size, it has the one that the game uses. */
export const generatedMaze = (seed, size, stage) => printOf(generateMaze(seed, size, stage));
export const mazeOfDay = (isoTime) => generatedMaze(seedOfDay(isoTime));
export const shippedMazes = () => FILES.map(({ maze }) => printOf(maze));
export const campaignMazes = () => CAMPAIGN.map(printOf);
export const timeTrialNumbers = (difficulty) => timeTrialSetup(FILES[0].maze, difficulty, 1);
export const endlessPrint = (seed, difficulty) => puzzlePrint(finish(generatePuzzle(seed, difficulty)));
export const levelTable = (level) => tableFor(level);
export const slotsFor = (difficulty, par) => helpAt(difficulty, par).slots;

export function arcadeNumbers(difficulty) {
  const { players, tuning } = arcadeSetup(() => CAMPAIGN[0], difficulty, 1);
  return { players, tuning };
}

export function defaults() {
  const { players, dices } = new Game();
  return { duelNames: players.map(({ name }) => name), duelDice: dices.length, smallestGenerated: SMALLEST_SIZE };
}

export function drawsOf(seed, stream) {
  const random = new Random(seed, stream);
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  return {
    fractions: [random.fraction(), random.fraction(), random.fraction()],
    shuffled: random.shuffled(digits).join(''),
    picked: digits.map(() => random.pick(digits)).join(''),
  };
}

/** Returns the function that gives the computer's choice in a position of Press. */
export function opponentOf(difficulty, seed) {
  const opponent = new PressPlayer(OPPONENTS[difficulty].temper, pressSolver(PRESS), seed);
  return (own, other, guard, swords) => opponent.choose({ own, opponent: other, guard, swords });
}

// Mazes

export const mazeCodeOf = (drawing) => writeMazeCode(mazeFrom(drawing));

export const levelTextOf = (text) => writeLevelText(readLevel(text).maze);

/** Takes a code, a link or a file's text. */
export function openMaze(text) {
  const { maze, draft, problems } = readLevel(text);
  return {
    drawing: draft && drawingOf(draft),
    isPlayable: maze !== undefined,
    problems: problems.map(({ severity, code }) => `${severity} ${code}`),
  };
}

// Puzzles

export const openPuzzle = (text) => readPuzzle(text);

// Saves

/** `course` names a maze as the menu does: by its source, and by a number, a day or a name. */
function mazeOfCourse(saves, { source, which }) {
  if (source === 'file') return FILES[which - 1].maze;
  if (source === 'campaign') return CAMPAIGN[which - 1];
  if (source === 'mine') return myMazes(saves).find(({ draft }) => draft.name === which).maze;
  return generateMaze(source === 'daily' ? seedOfDay(which) : which);
}

/** What a player gets from a save that the browser has stored or, with `isImported`, that comes as a file. */
export function openSave(text, isImported) {
  const items = new Map(isImported ? [] : [['trio-arcade', text]]);
  const store = { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, value) };
  const notices = new Notices();
  const posted = [];
  notices.post = ({ code }) => posted.push(code);
  const saves = new Saves(store, notices);
  const outcome = isImported ? importSave(saves, new TextEncoder().encode(text)) : 'whole';
  if (outcome !== 'whole') posted.push(outcome);
  const ownName = (id) => myMazes(saves).find((own) => own.id === id)?.draft.name;
  return {
    complaints: () => posted,
    settings: () => new Preferences(saves).all.value,
    bestTime: (contest) => saves.entry(BEST_TIMES, bestTimeId(mazeOfCourse(saves, contest), contest)).get(),
    highScores(contest) {
      const table = tableId({ source: contest.source, maze: mazeOfCourse(saves, contest) }, contest);
      return highScores(saves, table).map(({ name, score, level }) => ({ name, score, level }));
    },
    playerName: () => saves.entry(PLAYER_NAME).get(),
    myMazes: () => myMazes(saves).map(({ draft, maze }) => ({ ...drawingOf(draft), isPlayable: maze !== undefined })),
    drafts: () =>
      new DraftStore(saves)
        .abandoned()
        .map(({ maze, origin, isChanged }) => ({ ...drawingOf(maze), replaces: ownName(origin), isChanged })),
    tally: (mode, difficulty) => tallyOf(saves, mode === 'press' ? pressTally(difficulty) : CLASSIC_TALLY),
    lineup: () => lineupOf(saves),
    stars: (id) => starsOf(saves, id),
    program: (id) => programOf(saves, id, PUZZLES.find((puzzle) => puzzle.id === id).cards),
    lastLevel: (game) => saves.entry(LAST_LEVEL, game).get(),
  };
}
