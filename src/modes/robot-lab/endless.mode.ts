import { dayOfDailySeed } from '../../app/daily/days';
import { dailyPuzzle } from '../../app/robot-lab/daily';
import { helpAt } from '../../app/robot-lab/help';
import { isStoredAlike } from '../../domain/core/codec';
import type { RecordedMode } from '../../domain/core/mode';
import { couldBeGenerated, type EndlessSetup, generatePuzzle } from '../../domain/robot-lab/generator';
import { PuzzleRound } from '../../domain/robot-lab/puzzle-round';
import { ENDLESS_V1, type EndlessRun } from '../../domain/robot-lab/runs-v2';

const endless: RecordedMode<EndlessSetup, PuzzleRound, EndlessRun> = {
  game: 'robot-lab',
  id: 'endless',
  versions: { 1: ENDLESS_V1 },
  createRound: (puzzle) => new PuzzleRound(puzzle),
  record: ({ seed, id, par, cards, fixed, tests }, { program }) => ({ seed, id, par, cards, fixed, tests, program }),
  setupOf: ({ run }) => run,
  commandsOf: ({ program }) => [program],
  *standingOf({ run, difficulty }) {
    const { seed, program, par } = run;
    // The replay's own puzzle is never searched. It only chooses a seed, and the generator's work is bounded for any.
    const isOffered =
      couldBeGenerated(run, difficulty) &&
      isStoredAlike(endless.versions, run, { ...(yield* generatePuzzle(seed, difficulty)), program });
    if (!isOffered) return { unofficial: 'other-level' };
    if (program.length > helpAt(difficulty, par).slots) return { unofficial: 'other-tuning' };
    const daily = dayOfDailySeed(seed);
    return daily !== undefined && dailyPuzzle(daily).difficulty === difficulty ? { daily } : {};
  },
  judge: ({ run: { seed, id, program } }, { stars }) => ({
    outcome: 'won',
    score: stars,
    ticks: program.length,
    players: 1,
    level: id,
    seed,
  }),
};

export default endless;
