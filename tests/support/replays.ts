import { CAMPAIGN, FILES } from '../../src/app/pacman/catalogue';
import { courseFrom } from '../../src/app/pacman/courses';
import { PUZZLES } from '../../src/app/robot-lab/campaign';
import { pack, REST } from '../../src/domain/core/codec';
import { playAll } from '../../src/domain/core/mode';
import { writeReplay } from '../../src/domain/core/replay-code';
import { isOver } from '../../src/domain/core/rules';
import { OPPONENTS } from '../../src/domain/dice-duel/opponents';
import { PRESS } from '../../src/domain/dice-duel/press-rules';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { Bot } from '../../src/domain/pacman/bot';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { solve } from '../../src/domain/robot-lab/solver';
import { findMode } from '../../src/modes/all-modes';

/**
 * A recording: `code(change)` writes it, with any changes to its run and its head. No codec writes a bad value, so
 * a bad run is forged from `bytes(change)`, and written with `codeOfBytes`.
 */
function recording(mode, difficulty, setup, round) {
  const run = mode.record(setup, round);
  const write = (versions, stored, { game = mode.game, mode: id = mode.id, ...head } = {}) =>
    writeReplay({ game, id, versions }, { difficulty, speed: 100, timeMs: 1234, run: stored, ...head });
  return {
    run,
    round,
    code: (change = {}, head = {}) => write(mode.versions, { ...run, ...change }, head),
    bytes: (change = {}) => pack(mode.versions[1], { ...run, ...change }),
    codeOfBytes: (bytes) => write({ 1: REST }, bytes),
  };
}

/** After `giveUpTick` the bots stop steering. */
export function playByBots(round, giveUpTick = 40_000) {
  const bots = round.players.map((_, player) => new Bot(round, 0, player));
  while (!isOver(round.status)) round.step(bots.map((bot) => (round.tick < giveUpTick ? bot.steer() : undefined)));
  return round;
}

export function timeTrialRecording({ maze = FILES[0].maze, mazeSeed = 0, players = 1, seed = 3, retune = {} } = {}) {
  const mode = findMode('pacman', 'time-trial');
  const setup = { ...timeTrialSetup(maze, 'normal', seed, players), ...retune, mazeSeed };
  return recording(mode, 'normal', setup, playByBots(mode.createRound(setup)));
}

export function arcadeRecording({
  maze = CAMPAIGN[0],
  mazeSeed = 0,
  players = 1,
  seed = 3,
  retune = {},
  giveUpTick = 18_000,
  tableAt = (stage) => stage,
} = {}) {
  const mode = findMode('pacman', 'arcade');
  const usual = arcadeSetup(courseFrom(maze, mazeSeed, seed), 'easy', seed, players);
  const stageAt = (stage) => ({ ...usual.stageAt(stage), table: usual.stageAt(tableAt(stage)).table });
  const setup = { ...usual, stageAt, tuning: { ...usual.tuning, ...retune }, mazeSeed };
  return recording(mode, 'easy', setup, playByBots(mode.createRound(setup), giveUpTick));
}

/** `playsAs` is how the computer really plays, whatever the replay says. */
export function duelRecording(id, playsAs = 'hard') {
  const mode = findMode('dice-duel', id);
  const setup = { seed: -8, opponent: OPPONENTS.hard, names: ['Ada', ''], dice: 5, tuning: PRESS };
  const [round, computer] = [mode.createRound(setup), mode.createComputer(setup, OPPONENTS[playsAs])];
  while (!isOver(round.status)) round.step(round.mover === 1 ? computer(round.duel) : round.commands[0]);
  return recording(mode, 'hard', setup, round);
}

export function puzzleRecording(number = 10) {
  const [mode, puzzle] = [findMode('robot-lab', 'puzzles'), PUZZLES[number - 1]];
  return recording(mode, 'normal', puzzle, playAll(mode.createRound(puzzle), [solve(puzzle).program]));
}
