import { campaign, courseFrom, FILES } from '../../src/app/pacman/catalogue';
import { arcadeFormat, timeTrialFormat } from '../../src/app/pacman/replays';
import { CAMPAIGN } from '../../src/app/robot-lab/campaign';
import { PUZZLE_FORMAT, puzzleRunOf } from '../../src/app/robot-lab/replays';
import { writeReplay } from '../../src/domain/core/replay';
import { isOver } from '../../src/domain/core/rules';
import { positionOf } from '../../src/domain/dice-duel/press-match';
import { Opponent } from '../../src/domain/dice-duel/press-player';
import { DUEL_FORMAT, duelOf, pressSolver } from '../../src/domain/dice-duel/replays';
import { Arcade } from '../../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { Bot } from '../../src/domain/pacman/bot';
import { arcadeRunOf, runOf } from '../../src/domain/pacman/runs';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { TimeTrial } from '../../src/domain/pacman/time-trial';
import { solve } from '../../src/domain/robot-lab/solver';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';

/** A recording: `code(change)` writes it, with any changes to its run and its head. */
function recording(format, mode, difficulty, run, round = undefined) {
  const code = (change = {}, head = {}) =>
    writeReplay(format, {
      game: format.game,
      mode,
      difficulty,
      speed: 100,
      timeMs: 1234,
      run: { ...run, ...change },
      ...head,
    });
  return { run, round, code };
}

/** After `giveUpTick` the bots stop steering. */
export function playByBots(round, giveUpTick = 40_000) {
  const bots = round.players.map((_, player) => new Bot(round, 0, player));
  while (!isOver(round.status)) round.step(bots.map((bot) => (round.tick < giveUpTick ? bot.steer() : undefined)));
  return round;
}

export function timeTrialRecording({ maze = FILES[0].maze, mazeSeed = 0, players = 1, seed = 3, retune = {} } = {}) {
  const round = playByBots(
    new TimeTrial({ ...timeTrialSetup(maze, 'normal', seed, players), ...retune }, bareContacts()),
  );
  return recording(
    timeTrialFormat(bareContacts),
    'time-trial',
    'normal',
    { setup: round.setup, ...runOf(round, mazeSeed) },
    round,
  );
}

export function arcadeRecording({
  maze = campaign()[0],
  mazeSeed = 0,
  players = 1,
  seed = 3,
  retune = {},
  giveUpTick = 18_000,
} = {}) {
  const setup = arcadeSetup(courseFrom(maze, mazeSeed, seed), 'easy', seed, players);
  const round = playByBots(
    new Arcade({ ...setup, tuning: { ...setup.tuning, ...retune } }, bareContacts()),
    giveUpTick,
  );
  return recording(arcadeFormat(bareContacts), 'arcade', 'easy', arcadeRunOf(round, mazeSeed), round);
}

/** `temper` is how the computer really plays, whatever the replay says. */
export function duelRecording(mode, temper = 'hard') {
  const run = { seed: -8, players: 1, names: ['Ada', ''], dice: 5, commands: [] };
  const duel = duelOf(mode, run);
  const opponent = new Opponent(temper, pressSolver(), run.seed);
  while (!isOver(duel.status)) {
    const position = duel.state && positionOf(duel.state);
    run.commands.push(position ? (duel.mover === 1 ? opponent.choose(position) : 'strike') : 'roll');
    duel.step(run.commands.at(-1));
  }
  return recording(DUEL_FORMAT, mode, 'hard', run, duel);
}

export function puzzleRecording(number = 10) {
  const puzzle = CAMPAIGN[number - 1];
  return recording(PUZZLE_FORMAT, 'puzzles', 'normal', puzzleRunOf(puzzle, solve(puzzle).program));
}
