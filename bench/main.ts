// Usage: npm run bench -- [name]
import { printBotRates } from './bot-rates';
import { printPressFigures } from './press-figures';
import { printSolverTimes } from './solver-times';

const BENCHES = {
  pacman: () => printBotRates(200),
  'dice-duel': () => printPressFigures(20_000),
  'robot-lab': printSolverTimes,
};

for (const [name, print] of Object.entries(BENCHES)) {
  if (name.includes(process.argv[2] ?? '')) await print();
}
