import { dayOfDailySeed } from '../../app/daily/days';
import { dailyPuzzle } from '../../app/robot-lab/daily';
import { helpAt } from '../../app/robot-lab/help';
import { isStoredAlike } from '../../domain/core/codec';
import type { RecordedMode } from '../../domain/core/mode';
import { type EndlessSetup, endlessId, generatePuzzle } from '../../domain/robot-lab/generator';
import { PuzzleRound } from '../../domain/robot-lab/puzzle-round';
import { ENDLESS_V1, type EndlessRun } from '../../domain/robot-lab/runs-v2';
import { finish } from '../../domain/robot-lab/search';

const endless: RecordedMode<EndlessSetup, PuzzleRound, EndlessRun> = {
  game: 'robot-lab',
  id: 'endless',
  versions: { 1: ENDLESS_V1 },
  createRound: (puzzle) => new PuzzleRound(puzzle),
  record: ({ seed, id, par, cards, fixed, tests }, { program }) => ({ seed, id, par, cards, fixed, tests, program }),
  setupOf: ({ run }) => run,
  commandsOf: ({ program }) => [program],
  judge({ run, difficulty }, round) {
    const { seed, id, par, program } = run;
    // The replay's own puzzle is never searched. It only chooses a seed, and the generator's work is bounded for any.
    const isOffered =
      id === endlessId(seed, difficulty) &&
      isStoredAlike(endless.versions, run, endless.record(finish(generatePuzzle(seed, difficulty)), round));
    const fits = program.length <= helpAt(difficulty, par).slots;
    const unofficial = !isOffered ? 'other-level' : fits ? undefined : 'other-tuning';
    const daily = dayOfDailySeed(seed);
    const isDaily = daily !== undefined && !unofficial && dailyPuzzle(daily).difficulty === difficulty;
    return {
      outcome: 'won',
      score: round.stars,
      ticks: program.length,
      players: 1,
      level: id,
      seed,
      unofficial,
      ...(isDaily && { daily }),
    };
  },
};

export default endless;
