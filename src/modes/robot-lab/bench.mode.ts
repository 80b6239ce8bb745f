import type { Mode } from '../../domain/core/mode';
import { BenchRound } from '../../domain/robot-lab/bench-round';

const bench: Mode<{ readonly seed: number }, BenchRound> = {
  game: 'robot-lab',
  id: 'bench',
  createRound: ({ seed }) => new BenchRound(seed),
};

export default bench;
