import { Arcade } from '../src/domain/pacman/arcade/arcade';
import { arcadeSetup } from '../src/domain/pacman/arcade/setup';
import { Board } from '../src/domain/pacman/board';
import { Bot } from '../src/domain/pacman/bot';
import { generateMaze } from '../src/domain/pacman/level/generator';
import type { Round, Steering } from '../src/domain/pacman/round';
import { timeTrialSetup } from '../src/domain/pacman/setup';
import { TimeTrial } from '../src/domain/pacman/time-trial';
import { bareContacts } from '../src/engine/pacman/arcade-contacts';
import { median } from './lab';

/** The first half only warms the compiler up. */
const RUNS = 400;
const TICKS = 1200;

function timeOf(run: () => void): number {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** The same ticks twice: with the full rules, and as the contact step alone, on the positions that the rules gave. */
function compare(name: string, begin: () => Round): void {
  const first = begin();
  const bot = new Bot(first, 0);
  const ticks: { wishes: Steering; spots: unknown[] }[] = [];
  while (ticks.length < TICKS && first.status !== 'lost' && !first.pacman.isCaught) {
    const wishes = [bot.steer()];
    first.step(wishes);
    ticks.push({ wishes, spots: [first.pacman, ...first.ghosts].map(({ spots }) => spots) });
  }
  const times = Array.from({ length: RUNS }, () => {
    const [round, contacts] = [begin(), bareContacts()];
    const board = new Board(round.board.maze, 98, contacts);
    const movers = [round.pacman, ...round.ghosts].map(({ size, spots }) => ({ size, spots }));
    const [pacman, ...ghosts] = movers;
    const full = timeOf(() => {
      for (const { wishes } of ticks) round.step(wishes);
    });
    const alone = timeOf(() => {
      for (const { spots } of ticks) {
        for (const [index, mover] of movers.entries()) mover.spots = spots[index] ?? mover.spots;
        contacts.follow(movers);
        for (const item of contacts.itemsTouching(pacman)) board.take(item);
        contacts.moversTouching(pacman, ghosts);
      }
    });
    return { full, alone };
  }).slice(RUNS / 2);
  const [full, alone] = [median(times.map((run) => run.full)), median(times.map((run) => run.alone))];
  console.log(
    `${name} in Node, 28x31 with four ghosts: ${Math.round(ticks.length / full)},000 ticks a second, ${(full / alone).toFixed(2)} times the contact step`,
  );
}

export function printTicks(): void {
  const maze = generateMaze(1, { width: 28, height: 31 });
  compare(
    'Arcade',
    () =>
      new Arcade(
        arcadeSetup(() => maze, 'normal', 1),
        bareContacts(),
      ),
  );
  compare('Time Trial', () => new TimeTrial(timeTrialSetup(maze, 'normal', 1), bareContacts()));
}
