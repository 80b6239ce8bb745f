// What verifyReplay costs a server, in processor time, with the package as it is built.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { currentPackage } from '../build/current-builds';
import { MAX_REPLAY_TICKS } from '../src/domain/core/replay';
import { writeReplay } from '../src/domain/core/replay-code';
import { arcadeSetup } from '../src/domain/pacman/arcade/setup';
import { journeySetup } from '../src/domain/pacman/journey/setup';
import type { Maze, TileKind } from '../src/domain/pacman/level/maze';
import { stagesOf } from '../src/domain/pacman/runs';
import { ARCADE_V1, TIME_TRIAL_V1 } from '../src/domain/pacman/runs-v1';
import { timeTrialSetup } from '../src/domain/pacman/setup';
import { JOURNEY_V1 } from '../src/domain/pacman/train/runs-v1';
import { generatePuzzle } from '../src/domain/robot-lab/generator';
import { ENDLESS_V1 } from '../src/domain/robot-lab/runs-v2';
import { finish } from '../src/domain/robot-lab/search';
import { shippedMaze } from './bot-rates';
import { median } from './lab';

const SIDE = 256;
const BUDGET_MS = 200;
const fixture = (file: string): string => readFileSync(`tests/fixtures/${file}`, 'utf8');
const codeOf = (game: string, id: string, codec: unknown, run: object): string =>
  writeReplay({ game, id, versions: { 1: codec } }, { difficulty: 'hard', speed: 100, timeMs: 0, run });

function largest(kindAt: (x: number, y: number) => TileKind): Maze {
  const cells = Array.from({ length: SIDE ** 2 }, (_, cell) => kindAt(cell % SIDE, Math.floor(cell / SIDE)));
  return { name: '', width: SIDE, height: SIDE, cells: cells.with(0, 'player') };
}

/** Each is within all limits, and made to be dear in another way. */
function dearCodes(): Record<string, string> {
  const run = { mazeSeed: 0, ticks: 27_000, turns: [{ tick: 1, player: 0, direction: 'right' }] };
  // Pacman circles the top row, and the ghosts set out at the far end of one winding corridor.
  const winding = largest((x, y) => {
    if (y % 2 === 1) return y < SIDE - 1 && x === (y % 4 === 1 ? 1 : SIDE - 2) ? 'floor' : 'wall';
    if (y > 0 && x % (SIDE - 1) === 0) return 'wall';
    return y === SIDE - 2 && x <= 64 ? 'smart-ghost' : 'dot';
  });
  const KEYS = ['key-1', 'key-2', 'key-3', 'gate-1', 'gate-2', 'gate-3'] as const;
  const keys = largest((x, y) => (y === 9 && KEYS[x / 2]) || 'dot');
  const arcade = arcadeSetup(() => largest(() => 'dot'), 'hard', 1);
  const stages = stagesOf(Array.from({ length: 15 }, (_, stage) => arcade.stageAt(stage)));
  const turns = Array.from({ length: MAX_REPLAY_TICKS }, (_, tick) => ({
    tick: tick + 1,
    player: 0,
    direction: tick % 2 ? 'left' : 'right',
  }));
  return {
    '64 walled-in ghosts on 64x64': fixture('reported/slow-64x64.txt'),
    '64 walled-in ghosts on 256x256': fixture('reported/slow-256x256.txt'),
    '64 far ghosts on 256x256': codeOf('pacman', 'time-trial', TIME_TRIAL_V1, {
      ...run,
      setup: timeTrialSetup(winding, 'hard', 1),
    }),
    'Three keys on 256x256': codeOf('pacman', 'journey', JOURNEY_V1, { ...run, setup: journeySetup(keys, 'hard', 1) }),
    '15 mazes of 256x256': codeOf('pacman', 'arcade', ARCADE_V1, { ...run, ...arcade, ...stages }),
    '432,000 turns': codeOf('pacman', 'time-trial', TIME_TRIAL_V1, {
      ...run,
      ticks: MAX_REPLAY_TICKS,
      turns,
      setup: timeTrialSetup(shippedMaze(1), 'easy', 1),
    }),
  };
}

function processorMs(run: () => unknown): number {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The first call in a new process. It includes the compiler's work on other threads. */
function coldMs(library: string, code: string, options: object): number {
  const script = `
    const { verifyReplay } = await import(${JSON.stringify(library)});
    const code = (await import('node:fs')).readFileSync(0, 'utf8');
    const start = process.cpuUsage();
    verifyReplay(code, ${JSON.stringify(options)});
    const { user, system } = process.cpuUsage(start);
    console.log(Math.round((user + system) / 1000));`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { input: code }));
}

export async function printReplayCosts(): Promise<void> {
  const library = pathToFileURL(resolve(await currentPackage(), 'replay.js')).href;
  const { verifyReplay } = await import(library);
  const warmMs = (code: string, options?: object): number =>
    median([0, 1, 2].map(() => processorMs(() => verifyReplay(code, options))));

  for (const [name, code] of Object.entries(dearCodes())) {
    const only = { officialOnly: true };
    console.log(
      `${name}, ${code.length} characters: ${coldMs(library, code, {})} ms,`,
      `${coldMs(library, code, { budgetMs: BUDGET_MS })} with a budget of ${BUDGET_MS},`,
      `${coldMs(library, code, only)} cold and ${Math.round(warmMs(code, only))} warm with officialOnly (${verifyReplay(code, only).code})`,
    );
  }

  const dearest = new Map<string, { ms: number; microseconds: number }>();
  const files = [
    'expert-replays.json',
    'daily-v1.json',
    'released-v1/replays-pacman.json',
    'released-v1/replays-dice-duel.json',
    'released-v1/replays-robot-lab.json',
  ];
  for (const code of files.flatMap((file) => fixture(file).match(/replay1-[\w-]+/g) ?? [])) {
    const { official, game, mode, ticks } = verifyReplay(code);
    if (!official) continue;
    const [ms, worst] = [warmMs(code), dearest.get(mode) ?? { ms: 0, microseconds: 0 }];
    // In a short round, setting up outweighs the ticks. A Rush is always as long as its fixtures.
    const microseconds = game === 'pacman' && mode !== 'rush' && ticks >= 2000 ? (1000 * ms) / ticks : 0;
    dearest.set(mode, { ms: Math.max(worst.ms, ms), microseconds: Math.max(worst.microseconds, microseconds) });
  }
  for (const [mode, { ms, microseconds }] of dearest) {
    const longest = `, ${microseconds.toFixed(1)} µs a tick, so ${((microseconds * MAX_REPLAY_TICKS) / 1e6).toFixed(1)} s for two hours`;
    console.log(`The dearest official fixture of ${mode}: ${Math.round(ms)} ms${microseconds ? longest : ''}`);
  }

  const puzzle = finish(generatePuzzle(1, 'hard'));
  const times = Array.from({ length: 100 }, (_, index) => {
    const seed = index + 2;
    const code = codeOf('robot-lab', 'endless', ENDLESS_V1, {
      ...puzzle,
      seed,
      id: `endless-hard-${seed}`,
      program: [],
    });
    return Math.round(processorMs(() => verifyReplay(code, { officialOnly: true })));
  });
  console.log(
    `Another seed's puzzle in Endless on hard, refused: median ${median(times)} ms, slowest of 100 ${Math.max(...times)} ms`,
  );
}
