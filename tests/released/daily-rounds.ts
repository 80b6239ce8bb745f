// Each game's challenge of a day, played through by its test driver.
import { dailyQuest } from '../../src/app/dice-duel/daily';
import { dailyRush } from '../../src/app/pacman/rush/daily';
import { RUSH_LEVELS } from '../../src/app/pacman/rush/levels';
import { dailyPuzzle } from '../../src/app/robot-lab/daily';
import { writeReplay } from '../../src/domain/core/replay-code';
import { isOver } from '../../src/domain/core/rules';
import { rushSetup } from '../../src/domain/pacman/rush/setup';
import { generatePuzzle } from '../../src/domain/robot-lab/generator';
import { finish } from '../../src/domain/robot-lab/search';
import quest from '../../src/modes/dice-duel/quest.mode';
import rush from '../../src/modes/pacman/rush.mode';
import endless from '../../src/modes/robot-lab/endless.mode';
import questDriver from '../modes/drivers/dice-duel/quest';
import rushDriver from '../modes/drivers/pacman/rush';
import endlessDriver from '../modes/drivers/robot-lab/endless';

function codeOf(mode, driver, difficulty, setup) {
  const round = mode.createRound(setup);
  for (const command of driver.commands(round, setup)) {
    round.step(command);
    if (isOver(round.status)) break;
  }
  return writeReplay(mode, { difficulty, speed: 100, timeMs: 1000, run: mode.record(setup, round) });
}

/** `change` makes it another round on the day's seed. */
export const DAILY_ROUNDS = {
  pacman(day, change = {}) {
    const { level, difficulty, seed, players } = { ...dailyRush(day), ...change };
    return codeOf(rush, rushDriver, difficulty, rushSetup(RUSH_LEVELS[level - 1].maze, difficulty, seed, players));
  },
  'dice-duel'(day, change = {}) {
    const setup = { ...dailyQuest(day), ...change };
    return codeOf(quest, questDriver, setup.difficulty, setup);
  },
  'robot-lab'(day, change = {}) {
    const { seed, difficulty } = { ...dailyPuzzle(day), ...change };
    return codeOf(endless, endlessDriver, difficulty, finish(generatePuzzle(seed, difficulty)));
  },
};
