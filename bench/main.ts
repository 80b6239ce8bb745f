// Usage: npm run bench -- [name], or: npm run bench -- quest [group] [first seed]
import { printBotRates } from './bot-rates';
import { printFrames } from './frames';
import { printGrowth } from './growth';
import { printHeap } from './heap';
import { printJourneyFigures } from './journey-figures';
import { withSites } from './lab';
import { printLargeSaves } from './large-saves';
import { printMedalTimes } from './medal-times';
import { printPressFigures } from './press-figures';
import { printQuestFigures } from './quest-figures';
import { printReplayCosts } from './replay-costs';
import { printRushFigures } from './rush-figures';
import { printSolverTasks } from './solver-tasks';
import { printSolverTimes } from './solver-times';
import { printStartUp } from './start-up';
import { printTargetTimes } from './target-times';
import { printTicks } from './ticks';

const BENCHES = {
  start: () => withSites(printStartUp),
  frames: () => withSites(printFrames),
  train: () => withSites(printTrainFrames),
  ticks: printTicks,
  replays: printReplayCosts,
  growth: () => withSites(printGrowth),
  heap: () => withSites(printHeap),
  saves: () => withSites(printLargeSaves),
  pacman: () => printBotRates(200),
  medals: () => printMedalTimes(200),
  journey: () => printJourneyFigures(200),
  targets: () => printTargetTimes(20),
  rush: () => printRushFigures(200, 200),
  'dice-duel': () => printPressFigures(20_000),
  quest: () => printQuestFigures(1000, process.argv[3], Number(process.argv[4] ?? 1)),
  'robot-lab': printSolverTimes,
  'solver-tasks': () => withSites(printSolverTasks),
};

for (const [name, print] of Object.entries(BENCHES)) {
  if (name.includes(process.argv[2] ?? '')) await print();
}

import { printTrainFrames } from './train-frames';
