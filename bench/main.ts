// Usage: npm run bench -- [name]
import { printBotRates } from './bot-rates';
import { printPressFigures } from './press-figures';

const BENCHES = { pacman: () => printBotRates(200), 'dice-duel': () => printPressFigures(20_000) };

for (const [name, print] of Object.entries(BENCHES)) {
  if (name.includes(process.argv[2] ?? '')) await print();
}
