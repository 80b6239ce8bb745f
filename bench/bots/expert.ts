import { DIRECTIONS } from '../../src/domain/core/direction';
import { Random } from '../../src/domain/core/random';
import { isOver } from '../../src/domain/core/rules';
import { Bot } from '../../src/domain/pacman/bot';
import type { Cell } from '../../src/domain/pacman/level/maze';
import type { Steer, Steering } from '../../src/domain/pacman/round';
import type { TrainRound } from '../../src/domain/pacman/train/train-round';
import { cellsApart, GIVE_UP_TICKS, type SensesOf } from './beginner';

const TICKS_BETWEEN_MARKS = 15;
const MOST_RETRIES = 600;
/** How far off it heeds a ghost, in cells. Caution alone would never enter a long loop, and a touch can be taken back. */
const HEEDS = [2, 4, 6, 9];
const PATIENCE_TICKS = 90;

/**
 * The expert sees everything at once, and plans ahead: where its play would lead to a touch, it goes back a little and
 * tries another turn. Returns its commands, which give the same round when played straight through.
 */
export function playAsExpert<R extends TrainRound>(round: R, sensesOf: SensesOf<R>, seed: number): Steering[] {
  const senses = sensesOf(round, () => true);
  let [heed, score, idleTicks] = [6, 0, 0];
  const isHeeded = (cell: Cell): boolean => cellsApart(round, cell) <= heed;
  const bot = new Bot(round, 0, 0, { ...senses, dangers: () => senses.dangers().filter(isHeeded) });
  const random = new Random(seed, 'expert');
  const marks: { readonly state: ReturnType<R['snapshot']>; readonly commands: number }[] = [];
  const commands: Steering[] = [];
  let [retries, stuck, furthest, whimTicks] = [0, 0, 0, 0];
  let whim: Steer;
  while (!isOver(round.status) && commands.length < GIVE_UP_TICKS) {
    if (commands.length === marks.length * TICKS_BETWEEN_MARKS)
      marks.push({ state: round.snapshot(), commands: commands.length });
    const wish = bot.steer();
    commands.push([whimTicks-- > 0 ? whim : wish]);
    const isHurt = round.step(commands.at(-1)).some(({ type }) => type === 'hurt');
    [score, idleTicks] = [round.score, round.score === score ? idleTicks + 1 : 0];
    if (isHurt || idleTicks % PATIENCE_TICKS === PATIENCE_TICKS - 1) heed = random.pick(HEEDS);
    if (!isHurt || retries++ >= MOST_RETRIES) continue;
    // The more often it fails at one place, the further it goes back.
    stuck = commands.length > furthest + 60 ? 1 : stuck + 1;
    furthest = Math.max(furthest, commands.length);
    marks.length = Math.max(1, marks.length - 1 - Math.floor(random.fraction() * Math.min(3 + stuck, 24)));
    round.restore(marks.at(-1).state);
    commands.length = marks.at(-1).commands;
    [whim, whimTicks] = [random.pick(DIRECTIONS), 10 + Math.floor(random.fraction() * 35)];
  }
  return commands;
}
