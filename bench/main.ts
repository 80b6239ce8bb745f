// Usage: npm run bench -- [name] [--against <commit or built site>], or: npm run bench -- quest [group] [first seed]

import { parseArgs } from 'node:util';
import { printBotRates } from './bot-rates';
import { printFrames } from './frames';
import { printGrowth } from './growth';
import { printHeap } from './heap';
import { printJourneyFigures } from './journey-figures';
import { withSites } from './lab';
import { printLargeSaves } from './large-saves';
import { printMedalTimes } from './medal-times';
import { FIRST_RELEASE, otherBuild } from './other-build';
import { printPressFigures } from './press-figures';
import { printProcessorTime } from './processor-time';
import { printProfile } from './profile';
import { printQuestFigures } from './quest-figures';
import { printReplayCosts } from './replay-costs';
import { printRushFigures } from './rush-figures';
import { printSlowPhone } from './slow-phone';
import { printSolverTasks } from './solver-tasks';
import { printSolverTimes } from './solver-times';
import { printStartUp } from './start-up';
import { printTargetTimes } from './target-times';
import { printTicks } from './ticks';
import { printTrainFrames } from './train-frames';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { against: { type: 'string', default: FIRST_RELEASE } },
});
const [wanted = '', questGroup, firstSeed = 1] = positionals;

const BENCHES = {
  start: () => withSites(printStartUp, otherBuild(values.against)),
  frames: () => withSites(printFrames, otherBuild(values.against)),
  processor: () => withSites(printProcessorTime, otherBuild(values.against)),
  profile: printProfile,
  'slow-phone': () => withSites(printSlowPhone),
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
  quest: () => printQuestFigures(1000, questGroup, Number(firstSeed)),
  'robot-lab': printSolverTimes,
  'solver-tasks': () => withSites(printSolverTasks),
};

for (const [name, print] of Object.entries(BENCHES)) {
  if (name.includes(wanted)) await print();
}
