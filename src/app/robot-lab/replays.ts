import * as v from 'valibot';
import { converted, text } from '../../domain/core/packing';
import type { RunFormat } from '../../domain/core/replay';
import { CARDS, type Card } from '../../domain/robot-lab/cards';
import { runTests, starsFor } from '../../domain/robot-lab/puzzle';
import { PUZZLE_LIMITS, PuzzleSchema } from '../../domain/robot-lab/puzzle-file';
import { CAMPAIGN, type Lesson } from './campaign';
import { helpAt } from './progress';

const MOST_CARDS = 32;

const PuzzleRun = v.object({
  id: v.pipe(v.string(), v.maxLength(64)),
  par: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_CARDS)),
  ...PuzzleSchema.entries,
  program: v.pipe(v.array(v.picklist(CARDS)), v.maxLength(MOST_CARDS)),
});

/** The whole puzzle, and the program that solved it. */
export type PuzzleRun = v.InferOutput<typeof PuzzleRun>;

export function puzzleRunOf(lesson: Lesson, program: readonly Card[]): PuzzleRun {
  return v.parse(PuzzleRun, { ...lesson, program });
}

export const PUZZLE_FORMAT: RunFormat<PuzzleRun> = {
  game: 'robot-lab',
  modes: ['puzzles'],
  packing: converted(
    text(PUZZLE_LIMITS.bytes),
    (run) => JSON.stringify(run),
    (json) => v.parse(PuzzleRun, JSON.parse(json)),
  ),
  rerun({ run, difficulty }) {
    const { id, par, cards, program } = run;
    if (!program.every((card) => cards.includes(card)) || !runTests(run, program).every(({ passes }) => passes))
      return undefined;
    const lesson = CAMPAIGN.find((each) => each.id === id);
    const isOffered = lesson !== undefined && JSON.stringify(puzzleRunOf(lesson, program)) === JSON.stringify(run);
    const fits = program.length <= helpAt(difficulty, par).slots;
    const unofficial = !isOffered ? 'other-level' : fits ? undefined : 'other-tuning';
    return { outcome: 'won', score: starsFor(program, par), ticks: program.length, players: 1, level: id, unofficial };
  },
};
