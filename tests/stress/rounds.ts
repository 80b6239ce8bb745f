// Short rounds of every mode, played by the drivers of tests/modes/contract.test.ts.
import { writeReplay } from '../../src/domain/core/replay-code';
import { isOver } from '../../src/domain/core/rules';

const DRIVERS = import.meta.glob('../modes/drivers/*/*.ts', { eager: true, import: 'default' });

export const driverOf = ({ game, id }) => DRIVERS[`../modes/drivers/${game}/${id}.ts`];

export const codeOf = (mode, setup, round, difficulty) =>
  writeReplay(mode, { difficulty, speed: 100, timeMs: 1000, run: mode.record(setup, round) });

/** The code of a round after at most this many steps. */
export function drivenCode(mode, seed, difficulty, steps = Infinity) {
  const driver = driverOf(mode);
  const setup = driver.setup(seed, difficulty);
  const round = mode.createRound(setup);
  let left = steps;
  for (const command of driver.commands(round, setup, seed)) {
    round.step(command);
    if (isOver(round.status) || --left === 0) break;
  }
  return codeOf(mode, setup, round, difficulty);
}
