import { expect, it } from 'vitest';
import { CAMPAIGN, FILES } from '../../src/app/pacman/catalogue';
import { courseFrom } from '../../src/app/pacman/courses';
import { DIFFICULTIES } from '../../src/domain/core/difficulty';
import { playAll } from '../../src/domain/core/mode';
import { Random } from '../../src/domain/core/random';
import { isOver } from '../../src/domain/core/rules';
import { Arcade } from '../../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../../src/domain/pacman/arcade/setup';
import { Bot } from '../../src/domain/pacman/bot';
import { UNITS_PER_CELL } from '../../src/domain/pacman/level/contacts';
import { generateMaze } from '../../src/domain/pacman/level/generator';
import { runOf, steeringOf } from '../../src/domain/pacman/runs';
import { timeTrialSetup } from '../../src/domain/pacman/setup';
import { TimeTrial } from '../../src/domain/pacman/time-trial';
import { bareContacts } from '../../src/engine/pacman/arcade-contacts';
import { SEED, sized } from '../support/stress';

const ROUNDS = sized(80, 10_000);
/** Arcade has no end, and a cautious bot can dither for ever. */
const MOST_TICKS = 3600;

/** By plain geometry, and without the contact code. */
function touches(one, other, { width, height }) {
  const gap = (a, b, cells) => Math.min(Math.abs(a - b), cells * UNITS_PER_CELL - Math.abs(a - b));
  const [a, b] = [one.position, other.position];
  return Math.max(gap(a.x, b.x, width), gap(a.y, b.y, height)) < one.size;
}

function brokenInvariant(round, before, events) {
  const { board, players, ghosts, score, power } = round;
  const { cells } = board.maze;
  const stands = (figure, meaning) => cells[figure.cell] === meaning || cells[figure.nextCell] === meaning;
  if (
    ghosts.some((ghost) => stands(ghost, 'wall')) ||
    players.some((pacman) => stands(pacman, 'wall') || stands(pacman, 'door'))
  )
    return 'in a wall';
  if (round.tick !== before.tick + 1 || power < 0 || power > round.fullPower) return 'a clock is wrong';
  const isHunting = (ghost) => !ghost.isEaten && !round.isFrightened(ghost);
  const isInPlay =
    !round.isCleared && (round.phase ?? 'play') === 'play' && !events.some(({ type }) => type === 'revived');
  if (
    isInPlay &&
    players.some(
      (pacman) => !pacman.isCaught && ghosts.some((ghost) => isHunting(ghost) && touches(pacman, ghost, board.maze)),
    )
  )
    return 'a touch was missed';
  if (round instanceof TimeTrial) return score + board.dots.size !== board.dotCells.length && 'dots went missing';
  const earned = events.reduce(
    (sum, { type, points }) => sum + (points ?? { 'dot-eaten': 10, 'pill-eaten': 50 }[type] ?? 0),
    0,
  );
  if (score !== before.score + earned) return 'the score is not the sum of its events';
  return (round.lives === 0) !== (round.status === 'lost') && 'lives and status disagree';
}

it(`bots play ${ROUNDS} rounds, and every tick keeps the invariants`, { timeout: 3_600_000 }, () => {
  const random = new Random(SEED, 'stress');
  const shipped = [...FILES.map(({ maze }) => maze), ...CAMPAIGN];
  for (let count = 0; count < ROUNDS; count++) {
    const seed = SEED * ROUNDS + count;
    const maze =
      count % 2
        ? random.pick(shipped)
        : generateMaze(seed, { width: random.pick([17, 24, 31]), height: random.pick([13, 16, 21]) });
    const [difficulty, players] = [random.pick(DIFFICULTIES), random.pick([1, 1, 2])];
    const begin = () =>
      count % 4 < 2
        ? new TimeTrial(timeTrialSetup(maze, difficulty, seed, players), bareContacts())
        : new Arcade(arcadeSetup(courseFrom(maze, 0, seed), difficulty, seed, players), bareContacts());
    const round = begin();
    const bots = round.players.map((_, player) => new Bot(round, random.pick([0, 6, 20]), player));
    while (!isOver(round.status) && round.tick < MOST_TICKS) {
      const before = { tick: round.tick, score: round.score };
      const broken = brokenInvariant(round, before, round.step(bots.map((bot) => bot.steer())));
      if (broken) expect.fail(`Round ${count}, tick ${round.tick}: ${broken}`);
    }
    const { status, tick, score } = round;
    if (count % 5 === 0)
      expect(playAll(begin(), steeringOf(runOf(round, 0))), `round ${count}`).toMatchObject({ status, tick, score });
  }
});
