import { PUZZLES } from '../../app/robot-lab/campaign';
import { helpAt } from '../../app/robot-lab/help';
import { isStoredAlike } from '../../domain/core/codec';
import type { RecordedMode } from '../../domain/core/mode';
import { PuzzleRound, type PuzzleSetup } from '../../domain/robot-lab/puzzle-round';
import { PUZZLE_V1, type PuzzleRun } from '../../domain/robot-lab/runs-v1';
import { PUZZLE_V2 } from '../../domain/robot-lab/runs-v2';

const puzzles: RecordedMode<PuzzleSetup, PuzzleRound, PuzzleRun> = {
  game: 'robot-lab',
  id: 'puzzles',
  versions: { 1: PUZZLE_V1, 2: PUZZLE_V2 },
  createRound: (puzzle) => new PuzzleRound(puzzle),
  record: ({ id, par, cards, fixed, tests }, { program }) => ({ id, par, cards, fixed, tests, program }),
  setupOf: ({ run }) => run,
  commandsOf: ({ program }) => [program],
  judge({ run, difficulty }, round) {
    const { id, par, program } = run;
    const own = PUZZLES.find((each) => each.id === id);
    const isOffered = own !== undefined && isStoredAlike(puzzles.versions, run, puzzles.record(own, round));
    const fits = program.length <= helpAt(difficulty, par).slots;
    const unofficial = !isOffered ? 'other-level' : fits ? undefined : 'other-tuning';
    return { outcome: 'won', score: round.stars, ticks: program.length, players: 1, level: id, unofficial };
  },
};

export default puzzles;
