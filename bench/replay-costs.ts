// What verifyReplay costs a server, in processor time, with the package as it is built.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { currentPackage } from '../build/current-builds';
import { Random } from '../src/domain/core/random';
import { MAX_REPLAY_TICKS } from '../src/domain/core/replay';
import { writeReplay } from '../src/domain/core/replay-code';
import { arcadeSetup } from '../src/domain/pacman/arcade/setup';
import { tableFor } from '../src/domain/pacman/arcade/tables';
import { journeySetup } from '../src/domain/pacman/journey/setup';
import { generateMaze, USUAL_SIZE } from '../src/domain/pacman/level/generator';
import type { Maze, TileKind } from '../src/domain/pacman/level/maze';
import { type ArcadeRun, stagesOf } from '../src/domain/pacman/runs';
import { ARCADE_V1, TIME_TRIAL_V1 } from '../src/domain/pacman/runs-v1';
import { timeTrialSetup } from '../src/domain/pacman/setup';
import { JOURNEY_V1 } from '../src/domain/pacman/train/runs-v1';
import { generatePuzzle } from '../src/domain/robot-lab/generator';
import { ENDLESS_V1, PUZZLE_V2 } from '../src/domain/robot-lab/runs-v2';
import { finish } from '../src/domain/robot-lab/search';
import type { VerifyOptions } from '../src/exports/replay';
import { shippedMaze } from './bot-rates';
import { median } from './lab';

const SIDE = 256;
/** Long enough to reach the first ticks of every code. */
const BUDGET_MS = 1500;
const RUNS = 5;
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
  const turns = Array.from({ length: 2 * MAX_REPLAY_TICKS }, (_, index) => ({
    tick: (index >> 1) + 1,
    player: index % 2,
    direction: index & 2 ? 'left' : 'right',
  }));
  const course = (mazeAt: (stage: number) => Maze, length: number): object => {
    const setup = arcadeSetup(mazeAt, 'hard', 1);
    return { ...run, ...setup, ...stagesOf(Array.from({ length }, (_, stage) => setup.stageAt(stage))) };
  };
  const [shipped, random] = [shippedMaze(1), new Random(1)];
  const noise = (length: number): string =>
    String.fromCharCode(...Array.from({ length }, () => 33 + 90 * random.fraction()));
  const named = (): Maze => ({ name: noise(400), width: 2, height: 1, cells: ['player', 'dot'] });
  const test = () => ({ belt: [1], want: { said: Array.from({ length: 140 }, () => noise(380)) } });
  const wordy = { id: '', par: 1, cards: ['flip'], fixed: [], tests: Array.from({ length: 16 }, test), program: [] };
  const repeated = course(() => shipped, 2000) as ArcadeRun;
  return {
    '64 walled-in ghosts on 64x64': fixture('reported/slow-64x64.txt'),
    '64 walled-in ghosts on 256x256': fixture('reported/slow-256x256.txt'),
    '64 far ghosts on 256x256': codeOf('pacman', 'time-trial', TIME_TRIAL_V1, {
      ...run,
      setup: timeTrialSetup(winding, 'hard', 1),
    }),
    'Three keys on 256x256': codeOf('pacman', 'journey', JOURNEY_V1, { ...run, setup: journeySetup(keys, 'hard', 1) }),
    '15 mazes of 256x256': codeOf(
      'pacman',
      'arcade',
      ARCADE_V1,
      course(() => largest(() => 'dot'), 15),
    ),
    '2,000 mazes with long names': codeOf('pacman', 'arcade', ARCADE_V1, course(named, 2000)),
    '2,000 levels, the last one wrong': codeOf('pacman', 'arcade', ARCADE_V1, {
      ...repeated,
      tables: repeated.tables.with(-1, tableFor(1)),
    }),
    '100 generated mazes, the last one wrong': codeOf('pacman', 'arcade', ARCADE_V1, {
      ...course((stage) => (stage < 99 ? generateMaze(1, USUAL_SIZE, stage) : shipped), 100),
      mazeSeed: 1,
    }),
    'A puzzle of random words': codeOf('robot-lab', 'puzzles@2', PUZZLE_V2, wordy),
    '864,000 turns': codeOf('pacman', 'time-trial', TIME_TRIAL_V1, {
      ...run,
      ticks: MAX_REPLAY_TICKS,
      turns,
      setup: timeTrialSetup(shipped, 'easy', 1, 2),
    }),
  };
}

function processorMs(run: () => unknown): number {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/**
 * The median of first calls in new processes, with the compiler's work on other threads. With a budget, it is the
 * longest time between two looks at the clock, and so the most by which any budget is overrun.
 */
function coldMs(library: string, code: string, options: VerifyOptions, runs = RUNS): number {
  const script = `
    const { verifyReplay } = await import(${JSON.stringify(library)});
    const code = (await import('node:fs')).readFileSync(0, 'utf8');
    let [last, longest] = [Infinity, 0];
    const look = () => {
      const { user, system } = process.cpuUsage();
      const now = (user + system) / 1000;
      [last, longest] = [now, Math.max(longest, now - last)];
      return now;
    };
    if (${'budgetMs' in options}) performance.now = look;
    look();
    verifyReplay(code, ${JSON.stringify(options)});
    look();
    console.log(Math.round(longest));`;
  const once = (): number =>
    Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { input: code }));
  return median(Array.from({ length: runs }, once));
}

export async function printReplayCosts(): Promise<void> {
  const library = pathToFileURL(resolve(await currentPackage(), 'replay.js')).href;
  const { verifyReplay } = await import(library);
  const warmMs = (code: string, options?: object): number =>
    median([0, 1, 2].map(() => processorMs(() => verifyReplay(code, options))));

  const only = { officialOnly: true };
  for (const [name, code] of Object.entries(dearCodes())) {
    console.log(
      `${name}, ${code.length} characters: ${coldMs(library, code, {}, 1)} ms,`,
      `${coldMs(library, code, { budgetMs: BUDGET_MS })} for its longest step,`,
      `${coldMs(library, code, only)} cold and ${Math.round(warmMs(code, only))} warm with officialOnly (${verifyReplay(code, only).code})`,
    );
  }

  const costliest = new Map<string, { ms: number; microseconds: number }>();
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
    const [ms, worst] = [warmMs(code), costliest.get(mode) ?? { ms: 0, microseconds: 0 }];
    // In a short round, setting up outweighs the ticks. A Rush is always as long as its fixtures.
    const microseconds = game === 'pacman' && mode !== 'rush' && ticks >= 2000 ? (1000 * ms) / ticks : 0;
    costliest.set(mode, { ms: Math.max(worst.ms, ms), microseconds: Math.max(worst.microseconds, microseconds) });
  }
  for (const [mode, { ms, microseconds }] of costliest) {
    const longest = `, ${microseconds.toFixed(1)} µs a tick, so ${((microseconds * MAX_REPLAY_TICKS) / 1e6).toFixed(1)} s for two hours`;
    console.log(`The costliest official fixture of ${mode}: ${Math.round(ms)} ms${microseconds ? longest : ''}`);
  }

  const puzzle = finish(generatePuzzle(1, 'hard'));
  const codes = Array.from({ length: 100 }, (_, index) => {
    const seed = index + 2;
    return codeOf('robot-lab', 'endless', ENDLESS_V1, { ...puzzle, seed, id: `endless-hard-${seed}`, program: [] });
  });
  const warm = codes.map((code) => Math.round(processorMs(() => verifyReplay(code, only))));
  const cold = codes.slice(0, 20).map((code) => coldMs(library, code, only, 1));
  for (const [name, times] of Object.entries({ warm, cold }))
    console.log(
      `Another seed's puzzle in Endless on hard, refused ${name}: median ${median(times)} ms, slowest of ${times.length} ${Math.max(...times)} ms`,
    );
}
