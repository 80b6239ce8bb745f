import type { Mode } from '../../domain/core/mode';
import { BenchRound } from '../../domain/robot-lab/bench-round';
import { BENCH_V1, type BenchRun } from '../../domain/robot-lab/bench-runs';

const bench: Mode<{ readonly seed: number }, BenchRound, BenchRun> = {
  game: 'robot-lab',
  id: 'bench',
  createRound: ({ seed }) => new BenchRound(seed),
  versions: { 1: BENCH_V1 },
  record: ({ seed }, round) => ({ seed, commands: round.snapshot() }),
  setupOf: ({ run: { seed } }) => ({ seed }),
  commandsOf: ({ commands }) => commands,
};

export default bench;
