import { PUZZLES } from '../../app/robot-lab/campaign';
import { helpAt } from '../../app/robot-lab/help';
import { isStoredAlike } from '../../domain/core/codec';
import type { RecordedMode } from '../../domain/core/mode';
import { atOnce } from '../../domain/core/work';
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
  standingOf({ run, difficulty }, pack) {
    const { id, par, program } = run;
    const inPack = pack?.puzzles.find(({ puzzle }) => puzzle.id === id);
    const own = inPack?.puzzle ?? PUZZLES.find((each) => each.id === id);
    if (!own || !isStoredAlike(puzzles.versions, run, { ...own, program }))
      return atOnce({ unofficial: 'other-level' });
    if (program.length > helpAt(difficulty, par).slots) return atOnce({ unofficial: 'other-tuning' });
    return atOnce(inPack ? { packLevel: inPack.id } : {});
  },
  judge: ({ run }, { stars }) => ({
    outcome: 'won',
    score: stars,
    ticks: run.program.length,
    players: 1,
    level: run.id,
  }),
};

export default puzzles;
